#pragma once

#include <functional>
#include <memory>

#include "core/metrics/frame.h"
#include "core/metrics/inspection.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

class Cache;
class Recorder;
class Scheduler;
class Tracer;

/// One panel, whose time moves as it is told. On the embedded Redis, its numbers depend on its script alone, not on
/// the steps in which it is run.
class Simulation {
public:
    using FrameSink = std::function<void(Frame)>;

    using MakeCache = std::function<std::unique_ptr<Cache>(Scheduler&, Recorder&)>;

    /// Without `makeCache`, on the embedded Redis.
    explicit Simulation(const Script& script, const MakeCache& makeCache = {});
    Simulation(const Scenario& scenario, const Panel& panel) : Simulation(scenario.scriptOf(panel)) {}
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    [[nodiscard]] Time now() const;
    /// Nothing happens before this, unless a real cache answers.
    [[nodiscard]] Time nextDue() const;
    /// One that lies in the past is played at once.
    void addEvent(Event event);
    /// Those from `now()` on take the place of all that have not begun.
    void replaceFuture(const std::vector<Event>& events);

    /// Runs all that is due before `limit`, and hands over each interval as it ends.
    void runUntil(Time limit, const FrameSink& sink);
    /// The same for the end of a run, whose last interval may be a short one.
    void finishAt(Time end, const FrameSink& sink);

    /// The tracer must outlive this.
    void attach(Tracer& tracer);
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
