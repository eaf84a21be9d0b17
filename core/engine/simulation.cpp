#include "core/engine/simulation.h"

#include "core/cache/embedded_redis.h"
#include "core/engine/inspect.h"
#include "core/events/event_kind.h"

namespace cachestorm {

struct Simulation::World {
    World(const Settings& settings, std::uint64_t seed)
        : cache(clock, recorder, Config(settings), seed), system(clock, cache, recorder, settings, seed) {}

    Task<> play(Event event) { co_return co_await event.kind->play(system, event); }

    Scheduler clock;
    Recorder recorder;
    EmbeddedRedis cache;
    System system;
};

Simulation::Simulation(const Scenario& scenario, const Panel& panel)
    : world_(std::make_unique<World>(scenario.settingsOf(panel), scenario.seed)) {
    for (const auto& event : scenario.events) {
        if (event.reaches(panel.name)) addEvent(event);
    }
}

Simulation::~Simulation() = default;

Time Simulation::now() const {
    return world_->clock.now();
}

void Simulation::addEvent(Event event) {
    const Time at = event.at;
    pending_.emplace(at, std::move(event));
}

void Simulation::runUntil(Time limit, const FrameSink& sink) {
    while (now() < limit) {
        while (!pending_.empty() && pending_.begin()->first <= now()) {
            auto due = pending_.extract(pending_.begin());
            world_->system.ports().background.spawn(world_->play(std::move(due.mapped())));
        }
        world_->clock.runUntil(std::min({limit, intervalEnd_, pending_.empty() ? kNever : pending_.begin()->first}));
        if (now() == intervalEnd_) {
            intervalEnd_ += kInterval;
            sink(world_->system.closeFrame());
        }
    }
}

void Simulation::finishAt(Time end, const FrameSink& sink) {
    runUntil(end, sink);
    if (end % kInterval != 0s) sink(world_->system.closeFrame());
}

Inspection Simulation::inspect(Duration horizon) const {
    return cachestorm::inspect(world_->system, horizon);
}

std::int64_t Simulation::held() const {
    return world_->system.held();
}

}  // namespace cachestorm
