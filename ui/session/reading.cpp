#include "ui/session/reading.h"

#include <cmath>

namespace cachestorm::ui {
namespace {

Signals signalsOf(const Frame& frame, const Latencies& latencies) {
    Signals values{};
    const auto set = [&](Signal signal, std::optional<double> value) {
        values[signal] = static_cast<float>(value.value_or(NAN));
    };
    const auto percentile = [&](double share) {
        const auto latency = latencies.percentile(share);
        return latency ? toMilliseconds(*latency) : NAN;
    };
    using enum Outcome;
    set(Signal::Load, frame.databaseLoad());
    set(Signal::Capacity, frame.capacity());
    set(Signal::Queue, frame.peaks[Level::DbQueue]);
    set(Signal::HitRate, frame.hitRate());
    set(Signal::Median, percentile(0.5));
    set(Signal::P99, percentile(0.99));
    set(Signal::Correct, frame.userShare({Correct}));
    set(Signal::UpToStale, frame.successRate());
    set(Signal::UpToDegraded, frame.answeredRate());
    set(Signal::UpToWrong, frame.userShare({Correct, Stale, Degraded, Wrong}));
    set(Signal::UpToRejected, frame.userShare({Correct, Stale, Degraded, Wrong, Rejected}));
    set(Signal::UpToFailed, frame.userShare({Correct, Stale, Degraded, Wrong, Rejected, Failed}));
    set(Signal::Workers, frame.peaks[Level::WorkersBusy]);
    set(Signal::Backlog, frame.peaks[Level::Backlog]);
    set(Signal::CacheKeys, frame.peaks[Level::CacheKeys]);
    set(Signal::Expiries, frame.rate(Counter::ExpiredKeys));
    set(Signal::Evictions, frame.rate(Counter::EvictedKeys));
    return values;
}

}  // namespace

Reading makeReading(const Frame& interval, const Frame& lastSecond) {
    Reading reading{signalsOf(interval, lastSecond.latencies), signalsOf(lastSecond, lastSecond.latencies)};
    // For these, "now" means more than the last second's peak.
    for (const auto level : {Signal::Queue, Signal::Workers, Signal::Backlog, Signal::CacheKeys, Signal::Capacity}) {
        reading.second[level] = reading.plotted[level];
    }
    return reading;
}

}  // namespace cachestorm::ui
