#pragma once

#include "core/runtime/scheduler.h"

namespace cachestorm {

/// The sleep between two polls. Thousands of requests may take turns at it, so that each wakes with its state gone
/// from the processor's cache. They wake in order, and each fetches the state of the next.
class PollPause final : public Timer {
public:
    /// `state` is what the sleeper goes on with, besides its own frame.
    PollPause(Scheduler& clock, Duration length, const void* state) : clock_(clock), length_(length), state_(state) {}

    static bool await_ready() { return false; }
    void await_suspend(std::coroutine_handle<> sleeper) {
        sleeper_ = sleeper;
        clock_.schedule(*this, clock_.now() + length_, Scheduler::Lane::Poll);
    }
    static void await_resume() {}

private:
    void fire() override;

    Scheduler& clock_;
    Duration length_;
    const void* state_;
    std::coroutine_handle<> sleeper_;
};

}  // namespace cachestorm
