#pragma once

#include <functional>
#include <memory>

#include "core/metrics/frame.h"
#include "core/metrics/inspection.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// One panel in virtual time. Its numbers depend on the scenario alone, not on the steps in which it is run.
class Simulation {
public:
    using FrameSink = std::function<void(Frame)>;

    Simulation(const Scenario& scenario, const Panel& panel);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    [[nodiscard]] Time now() const;
    /// The event must reach this panel, and must not lie before `now()`.
    void addEvent(Event event);

    /// Runs all that is due before `limit`, and hands over each interval as it ends.
    void runUntil(Time limit, const FrameSink& sink);
    /// The same for the end of a run, whose last interval may be a short one.
    void finishAt(Time end, const FrameSink& sink);

    [[nodiscard]] Inspection inspect(Duration horizon) const;
    /// Requests, workers and permits that are in use.
    [[nodiscard]] std::int64_t held() const;

private:
    struct World;

    std::unique_ptr<World> world_;
    std::multimap<Time, Event> pending_;
    Time intervalEnd_ = kInterval;
};

}  // namespace cachestorm
