#pragma once

#include "core/runtime/task.h"
#include "core/runtime/wait_list.h"

namespace cachestorm {

/// A fair semaphore.
class Semaphore {
public:
    /// A permit, or a place in the queue. Awaiting it gives false if no permit came within the timeout.
    class [[nodiscard]] Claim {
    public:
        Claim(Semaphore& owner, std::optional<Duration> timeout)
            : owner_(owner), granted_(!owner.full()), waiter_(owner.scheduler_, granted_ ? std::nullopt : timeout) {
            ++(granted_ ? owner.inUse_ : owner.waiting_);
            if (!granted_) owner.queue_.add(waiter_);
        }

        [[nodiscard]] bool await_ready() const { return granted_; }
        void await_suspend(std::coroutine_handle<> waiting) { waiter_.await_suspend(waiting); }
        bool await_resume() {
            if (granted_ || waiter_.await_resume()) return true;
            --owner_.waiting_;
            return false;
        }

    private:
        Semaphore& owner_;
        bool granted_;
        Waiter<Done> waiter_;
    };

    Semaphore(Scheduler& scheduler, std::int64_t limit) : scheduler_(scheduler), limit_(limit) {}

    [[nodiscard]] std::int64_t inUse() const { return inUse_; }
    [[nodiscard]] std::int64_t waiting() const { return waiting_; }
    [[nodiscard]] bool full() const { return inUse_ >= limit_; }

    Claim acquire(std::optional<Duration> timeout = {}) { return {*this, timeout}; }

    void release() {
        if (queue_.empty()) {
            --inUse_;
        } else {
            --waiting_;
            queue_.wakeFirst({});
        }
    }

private:
    Scheduler& scheduler_;
    std::int64_t limit_;
    std::int64_t inUse_ = 0;
    std::int64_t waiting_ = 0;
    WaitList<Done> queue_;
};

}  // namespace cachestorm
