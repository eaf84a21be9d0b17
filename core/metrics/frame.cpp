#include "core/metrics/frame.h"

#include <functional>
#include <numeric>

namespace cachestorm {

double Frame::finished() const {
    return static_cast<double>(std::reduce(users.begin(), users.end()) +
                               std::reduce(attackers.begin(), attackers.end()));
}

std::optional<double> Frame::hitRate() const {
    return ratio(count(Counter::CacheHits), count(Counter::CacheHits) + count(Counter::CacheMisses));
}

std::optional<double> Frame::databaseBusy() const {
    return ratio(busyConnectionSeconds, connectionSeconds);
}

std::optional<double> Frame::userShare(std::initializer_list<Outcome> outcomes) const {
    std::uint64_t part = 0;
    for (const auto outcome : outcomes) part += users[outcome];
    return ratio(static_cast<double>(part), static_cast<double>(std::reduce(users.begin(), users.end())));
}

Frame& Frame::operator+=(const Frame& later) {
    if (length == 0s) start = later.start;
    length += later.length;
    std::ranges::transform(counts, later.counts, counts.begin(), std::plus());
    std::ranges::transform(users, later.users, users.begin(), std::plus());
    std::ranges::transform(attackers, later.attackers, attackers.begin(), std::plus());
    std::ranges::transform(peaks, later.peaks, peaks.begin(), std::ranges::max);
    busyConnectionSeconds += later.busyConnectionSeconds;
    connectionSeconds += later.connectionSeconds;
    querySeconds += later.querySeconds;
    queryCapacity += later.queryCapacity;
    latencies += later.latencies;
    return *this;
}

}  // namespace cachestorm
