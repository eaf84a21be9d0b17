#include "core/engine/simulation.h"

#include "core/cache/embedded_redis.h"
#include "core/engine/inspect.h"
#include "core/events/event_kind.h"

namespace cachestorm {

struct Simulation::World {
    World(const Script& script, const MakeCache& makeCache)
        : cache(makeCache ? makeCache(clock, recorder)
                          : std::make_unique<EmbeddedRedis>(clock, recorder, Config(script.settings), script.seed)),
          system(clock, *cache, recorder, script.settings, script.seed) {}

    Task<> play(Event event) { co_return co_await event.kind->play(system, event); }

    Scheduler clock;
    Recorder recorder;
    std::unique_ptr<Cache> cache;
    System system;
};

Simulation::Simulation(const Script& script, const MakeCache& makeCache)
    : world_(std::make_unique<World>(script, makeCache)) {
    replaceFuture(script.events);
}

Simulation::~Simulation() = default;

Time Simulation::now() const {
    return world_->clock.now();
}

void Simulation::addEvent(Event event) {
    const Time at = event.at;
    pending_.emplace(at, std::move(event));
}

void Simulation::replaceFuture(const std::vector<Event>& events) {
    pending_.clear();
    for (const auto& event : events) {
        if (event.at >= now()) addEvent(event);
    }
}

Time Simulation::nextDue() const {
    const Time nextEvent = pending_.empty() ? kNever : std::max(now(), pending_.begin()->first);
    return std::min({world_->clock.nextDue(), intervalEnd_, nextEvent});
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

void Simulation::attach(Tracer& tracer) {
    world_->system.ports().tracer = &tracer;
}

Inspection Simulation::inspect(Duration horizon) const {
    return cachestorm::inspect(world_->system, horizon);
}

std::int64_t Simulation::held() const {
    return world_->system.held();
}

}  // namespace cachestorm
