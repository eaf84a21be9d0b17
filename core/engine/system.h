#pragma once

#include "core/service/clients.h"
#include "core/workload/missing_ids.h"
#include "core/workload/traffic.h"

namespace cachestorm {

/// One panel's users, service and database, on whatever clock and cache it is given. Events act on this.
class System {
public:
    System(Scheduler& clock, Cache& cache, Recorder& recorder, Settings settings, std::uint64_t seed);

    Ports& ports() { return ports_; }
    Pipeline& pipeline() { return *pipeline_; }
    Traffic& users() { return *users_; }
    Clients& clients() { return clients_; }
    MissingIds& missingIds() { return missingIds_; }

    /// A stream for one event that is the same in every panel. Only events that reach all panels may take one.
    Random eventRandom();
    void change(const Settings& change);
    void cacheEmptied();

    /// Ends the interval at the present moment.
    Frame closeFrame();
    /// Requests, workers and permits that are in use. A system that has come to rest has none.
    [[nodiscard]] std::int64_t held();

private:
    void configureParts();

    Settings settings_;
    Config startingConfig_;
    Database database_;
    Ports ports_;
    PipelineRef pipeline_;
    Servers servers_;
    Clients clients_;
    std::unique_ptr<Traffic> users_;
    MissingIds missingIds_;
    std::uint64_t eventStreams_ = 0;
    TaskGroup background_;
};

}  // namespace cachestorm
