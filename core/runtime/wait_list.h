#pragma once

#include <optional>

#include "core/runtime/scheduler.h"

namespace cachestorm {

template <class Value>
class WaitList;

/// Awaits a value from the `WaitList` that it was added to. Gives nothing if the timeout comes first.
template <class Value>
class Waiter final : Timer {
public:
    explicit Waiter(Scheduler& scheduler, std::optional<Duration> timeout = {}) : scheduler_(scheduler) {
        if (timeout) giveUpAfter(*timeout);
    }

    void giveUpAfter(Duration timeout) {
        scheduler_.schedule(*this, scheduler_.now() + timeout, Scheduler::Lane::WaitTimeout);
    }

    static bool await_ready() { return false; }
    void await_suspend(std::coroutine_handle<> waiting) { waiting_ = waiting; }
    std::optional<Value> await_resume() { return value_; }

private:
    friend WaitList<Value>;

    // Resuming through the scheduler keeps one request's code from running in the middle of another's.
    void wake(const Value& value) {
        value_ = value;
        link_.unlink();
        cancel();
        scheduler_.schedule(*this, scheduler_.now(), Scheduler::Lane::Now);
    }

    void fire() override {
        link_.unlink();
        waiting_.resume();
    }

    Scheduler& scheduler_;
    ListLink link_;
    std::coroutine_handle<> waiting_;
    std::optional<Value> value_;
};

/// First come, first served.
template <class Value>
class WaitList {
public:
    [[nodiscard]] bool empty() const { return waiters_.empty(); }
    void add(Waiter<Value>& waiter) { waiters_.push_back(waiter); }
    void wakeFirst(const Value& value) { waiters_.front().wake(value); }
    void wakeAll(const Value& value) {
        while (!empty()) wakeFirst(value);
    }

private:
    LinkedList<Waiter<Value>, &Waiter<Value>::link_> waiters_;
};

}  // namespace cachestorm
