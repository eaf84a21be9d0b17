#include "core/workload/burst.h"

namespace cachestorm {

Task<> sendBurst(Scheduler& clock, ArrivalSink& sink, Random random, const Burst& burst) {
    const Time end = clock.now() + burst.length;
    while (burst.rate > 0) {
        const Duration gap = scaled(1ns, random.exponential() * 1e9 / burst.rate + 0.5);
        if (clock.now() + gap >= end) break;
        co_await clock.sleep(gap);
        Arrival arrival = burst.draw(random);
        arrival.route = random.bits();
        sink.arrive(arrival);
    }
    co_return {};
}

}  // namespace cachestorm
