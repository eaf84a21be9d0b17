#pragma once

#include <exception>
#include <memory>

#include "core/units.h"

struct event;
struct event_base;

namespace cachestorm {

/// One panel's sockets, and the wall clock as that panel's run counts it.
class EventLoop {
public:
    using Clock = std::chrono::steady_clock;

    EventLoop();

    /// Negative before the run starts.
    [[nodiscard]] Time now() const { return Clock::now() - start_; }
    void startAt(Clock::time_point start) { start_ = start; }

    /// Serves the sockets that are ready, and waits until `limit` if none is. Throws what a handler threw.
    void serve(Time limit);
    /// For handlers, as an exception must not pass through the C libraries.
    void fail(std::exception_ptr error);
    [[nodiscard]] event_base* base() const { return base_.get(); }

private:
    std::unique_ptr<event_base, void (*)(event_base*)> base_;
    std::unique_ptr<event, void (*)(event*)> alarm_;
    Clock::time_point start_ = Clock::now();
    std::exception_ptr error_;
};

}  // namespace cachestorm
