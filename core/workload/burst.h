#pragma once

#include <functional>

#include "core/runtime/random.h"
#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"
#include "core/workload/arrival.h"

namespace cachestorm {

/// Poisson arrivals on top of the everyday traffic, for a while.
struct Burst {
    double rate;
    Duration length;
    std::function<Arrival(Random&)> draw;
};

Task<> sendBurst(Scheduler& clock, ArrivalSink& sink, Random random, const Burst& burst);

}  // namespace cachestorm
