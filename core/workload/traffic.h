#pragma once

#include <list>

#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"
#include "core/scenario/config.h"
#include "core/workload/arrival.h"

namespace cachestorm {

/// The real users: generated, or replayed from a trace. They do not wait for answers.
class Traffic : public Timer {
public:
    Traffic(Scheduler& clock, ArrivalSink& sink) : clock_(clock), sink_(sink) {}
    virtual ~Traffic() = default;

    virtual void configure(const TrafficConfig& traffic) = 0;

    Task<> surge(double factor, Duration length) {
        const auto entry = surges_.insert(surges_.end(), factor);
        retime();
        co_await clock_.sleep(length);
        surges_.erase(entry);
        retime();
        co_return {};
    }

protected:
    /// A surge has begun or ended.
    virtual void retime() = 0;

    [[nodiscard]] double surged(double rate) const {
        for (const double factor : surges_) rate *= factor;
        return rate;
    }

    Scheduler& clock_;
    ArrivalSink& sink_;

private:
    std::list<double> surges_;
};

}  // namespace cachestorm
