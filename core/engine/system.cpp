#include "core/engine/system.h"

#include "core/engine/starting_cache.h"
#include "core/workload/traced_users.h"
#include "core/workload/users.h"

namespace cachestorm {

namespace {

std::unique_ptr<Traffic> makeTraffic(Scheduler& clock, ArrivalSink& sink, const Config& config, std::uint64_t seed) {
    if (config.recorded) return std::make_unique<TracedUsers>(clock, sink, config, seed);
    return std::make_unique<Users>(clock, sink, config, seed);
}

}  // namespace

System::System(Scheduler& clock, Cache& cache, Recorder& recorder, Settings settings, std::uint64_t seed)
    : settings_(std::move(settings)),
      startingConfig_(settings_),
      database_(clock, recorder, startingConfig_, seed),
      ports_{clock, cache, database_, recorder, background_, seed},
      pipeline_(new Pipeline(ports_, settings_, nullptr)),
      servers_(ports_),
      clients_(ports_, servers_),
      users_(makeTraffic(clock, clients_, startingConfig_, seed)),
      missingIds_(startingConfig_.keys),
      background_(clock) {
    configureParts();
    plantStartingCache(*pipeline_);
    pipeline_->takeOver(nullptr);
}

Random System::eventRandom() {
    return {ports_.seed, fmt::format("event {}", eventStreams_++)};
}

void System::change(const Settings& change) {
    settings_.apply(change);
    const PipelineRef previous = std::exchange(pipeline_, new Pipeline(ports_, settings_, pipeline_.get()));
    configureParts();
    pipeline_->takeOver(previous.get());
}

void System::configureParts() {
    const Setup& setup = pipeline_->setup();
    ports_.cache.configure(setup.cache);
    database_.configure(setup.database);
    clients_.use(pipeline_);
    servers_.configure(setup.app);
    users_->configure(setup.traffic);
}

void System::cacheEmptied() {
    pipeline_->forEachDefense([&](Defense& defense) { defense.cacheEmptied(*pipeline_); });
}

Frame System::closeFrame() {
    ports_.cache.endInterval();
    database_.endInterval();
    servers_.endInterval();
    pipeline_->forEachDefense([&](Defense& defense) { defense.endInterval(*pipeline_); });
    Frame frame = ports_.recorder.close(ports_.clock.now());
    database_.beginInterval();
    servers_.beginInterval();
    return frame;
}

std::int64_t System::held() {
    auto held = static_cast<std::int64_t>(clients_.inFlight()) + servers_.busyWorkers();
    pipeline_->forEachDefense([&](const Defense& defense) { held += defense.held(); });
    return held;
}

}  // namespace cachestorm
