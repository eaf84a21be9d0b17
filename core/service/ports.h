#pragma once

#include "core/cache/cache.h"
#include "core/database/database.h"

namespace cachestorm {

class Pipeline;
class Tracer;

/// All that the service knows of the world it runs in.
struct Ports {
    Scheduler& clock;
    Cache& cache;
    Database& database;
    Recorder& recorder;
    TaskGroup& background;
    std::uint64_t seed;

    /// The pipeline that new work takes.
    Pipeline* current = nullptr;
    /// The next attempts to win a lock that will die holding it.
    int doomedLockHolders = 0;
    Tracer* tracer = nullptr;
    std::uint32_t lastToken = 0;

    /// A value for a lock or a fill token that no other holder has.
    std::uint32_t newToken() { return ++lastToken; }
};

}  // namespace cachestorm
