#include "core/analysis/vitals.h"

#include "core/analysis/readings.h"

namespace cachestorm {

using namespace readings;

void Vitals::add(const Frame& frame) {
    second_.add(frame);
    p99_ = second().latencies.percentile(1 - kRealShare).value_or(0s);
    inFlight_.push_back(inFlight() + frame.count(Counter::Requests) - frame.finished());
    frames_.push_back(frame);
    frames_.back().latencies = {};
    recent_ = earlier_ = {};
    const auto count = std::min(frames_.size(), kRecentFrames);
    for (std::size_t index = 0; index < count; ++index) {
        earlier_ += frames_[index];
        recent_ += frames_[frames_.size() - count + index];
    }
}

const Frame& Vitals::current() const {
    constexpr double kFewestAttempts = 50;
    constexpr double kVeryDifferent = 0.1;
    const auto differs = [](const Frame& part, const Frame& whole) {
        const auto gap = [&](auto share) { return std::abs(share(part) - share(whole)); };
        const double largest = std::max({gap(missShare), gap(filteredShare), gap(doorShare), gap(expiredShare)});
        return std::max(handled(part), refusedAtDoor(part)) >= kFewestAttempts && largest > kVeryDifferent;
    };
    if (differs(latest(), recent_)) return latest();
    return differs(recent_, second()) ? recent_ : second();
}

bool Vitals::databaseSaturated() const {
    constexpr double kFull = 0.95;
    // A pool with room to spare has short queues by chance.
    constexpr double kLongQueue = 20;
    const double connections = latest().perSecond(latest().connectionSeconds);
    const bool queued = latest().peaks[Level::DbQueue] >= std::max(kLongQueue, 2 * connections);
    return busy(second()) >= kFull || (busy(recent()) >= kFull && queued);
}

bool Vitals::workersFull() const {
    return std::all_of(
        frames_.end() - static_cast<std::ptrdiff_t>(std::min(frames_.size(), kRecentFrames)), frames_.end(),
        [](const Frame& frame) { return frame.peaks[Level::Backlog] + frame.count(Counter::Dropped) > 0; });
}

bool Vitals::requestsStuck() const {
    constexpr double kMargin = 3;
    constexpr double kFewest = 10;
    // Little's law: in flight = arrival rate × time in the system.
    const double arrivals = second().rate(Counter::Requests);
    const double explained = arrivals * toSeconds(second().latencies.mean().value_or(0s)) +
                             second().perSecond(second().busyConnectionSeconds);
    return std::ranges::min(inFlight_) > kMargin * explained + std::max(kFewest, kRealShare * arrivals);
}

bool Vitals::usersTurnedAway() const {
    return usersWho(second(), {Outcome::Failed, Outcome::Rejected}) >= kRealShare ||
           usersWho(second(), {Outcome::Degraded}) >= kNoticeableShare;
}

}  // namespace cachestorm
