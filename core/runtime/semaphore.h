#pragma once

#include "core/runtime/task.h"
#include "core/runtime/wait_list.h"

namespace cachestorm {

/// A fair semaphore whose limit may change while permits are out.
class Semaphore {
public:
    Semaphore(Scheduler& scheduler, std::int64_t limit) : scheduler_(scheduler), limit_(limit) {}

    [[nodiscard]] std::int64_t limit() const { return limit_; }
    [[nodiscard]] std::int64_t inUse() const { return inUse_; }
    [[nodiscard]] std::int64_t waiting() const { return waiting_; }
    [[nodiscard]] bool full() const { return inUse_ >= limit_; }

    /// False if no permit came within the timeout.
    Task<bool> acquire(std::optional<Duration> timeout = {}) {
        if (full()) return queueUp(timeout);
        ++inUse_;
        return true;
    }

    void release() {
        --inUse_;
        admit();
    }

    void setLimit(std::int64_t limit) {
        limit_ = limit;
        admit();
    }

private:
    Task<bool> queueUp(std::optional<Duration> timeout) {
        Waiter<Done> waiter(scheduler_, timeout);
        queue_.add(waiter);
        ++waiting_;
        const auto permit = co_await waiter;
        if (!permit) --waiting_;
        co_return permit.has_value();
    }

    void admit() {
        while (!full() && !queue_.empty()) {
            ++inUse_;
            --waiting_;
            queue_.wakeFirst({});
        }
    }

    Scheduler& scheduler_;
    std::int64_t limit_;
    std::int64_t inUse_ = 0;
    std::int64_t waiting_ = 0;
    WaitList<Done> queue_;
};

}  // namespace cachestorm
