#pragma once

#include <array>

#include "core/runtime/random.h"
#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"
#include "core/scenario/config.h"
#include "core/workload/arrival.h"
#include "core/workload/missing_ids.h"
#include "core/workload/popularity.h"
#include "core/workload/traffic.h"

namespace cachestorm {

/// Generated users: Poisson arrivals.
class Users final : public Traffic {
public:
    Users(Scheduler& clock, ArrivalSink& sink, const Config& config, std::uint64_t seed);

    void configure(const TrafficConfig& traffic) override;

private:
    static constexpr std::size_t kBatch = 256;

    struct Draw {
        /// In mean gaps, so that it holds at any rate.
        double gap;
        Arrival arrival;
    };

    void fire() override;
    void mixIn(Arrival& arrival);
    void retime() override;
    void scheduleNext();
    void drawBatch();

    std::int64_t rows_;
    MissingIds missingIds_;
    TrafficConfig traffic_;
    double rate_ = 0;
    double meanGapNanoseconds_ = 0;
    Random random_;
    Random mix_;
    std::shared_ptr<const Popularity> popularity_;
    /// Drawn ahead, so that the table's cache misses overlap.
    std::array<Draw, kBatch> batch_{};
    std::size_t next_ = batch_.size();
};

}  // namespace cachestorm
