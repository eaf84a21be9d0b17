#pragma once

#include "core/runtime/random.h"
#include "core/workload/recorded_traffic.h"
#include "core/workload/traffic.h"

namespace cachestorm {

/// Replays a trace from its file. A surge plays it faster.
class TracedUsers final : public Traffic {
public:
    TracedUsers(Scheduler& clock, ArrivalSink& sink, const Config& config, std::uint64_t seed);

    void configure(const TrafficConfig& traffic) override { optional_ = traffic.optional; }

private:
    void fire() override;
    void retime() override;
    void readNext();
    void scheduleNext();

    std::shared_ptr<const RecordedTraffic> recorded_;
    std::ifstream file_;
    TraceReader reader_;
    std::span<const TraceReader::Record> records_;
    std::vector<RowId> rows_;
    std::size_t taken_ = 0;
    Random random_;
    double optional_ = 0;
    std::optional<Arrival> next_;
    /// In the trace's time.
    Time nextAt_{};
    Time stamp_ = -1s;
    std::int64_t sharingStamp_ = 0;
    std::int64_t placeInStamp_ = 0;
    /// The trace stood at `position_` at the moment `since_`, and has moved at `pace_` from then on.
    Time position_{};
    Time since_{};
    double pace_ = 1;
};

}  // namespace cachestorm
