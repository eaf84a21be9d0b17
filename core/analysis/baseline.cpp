#include "core/analysis/baseline.h"

#include <utility>

#include "core/analysis/readings.h"

namespace cachestorm {
namespace {

using namespace readings;

/// The average is over about this many seconds.
constexpr int kMemory = 20;
/// A harmless change that lasts this many seconds is the new normal. A shorter one, such as the lull after a batch
/// load, is ignored.
constexpr int kPatience = 20;
constexpr double kUnusualFactor = 1.5;

bool alike(double one, double other) {
    return !clearlyAbove(std::max(one, other), kUnusualFactor * std::min(one, other));
}

}  // namespace

void Baseline::add(const Frame& lastSecond, bool calm) {
    disturbed_ = disturbed_ || !calm;
    if (lastSecond.end() < secondEnds_) return;
    secondEnds_ = lastSecond.end() + 1s;

    const auto previous = std::exchange(candidate_, std::nullopt);
    if (std::exchange(disturbed_, false)) {
        unusualSeconds_ = 0;
    } else if (!known()) {
        learn(lastSecond);
    } else if (resembles(lastSecond)) {
        unusualSeconds_ = 0;
        if (previous) learn(*previous);
        candidate_ = lastSecond;
    } else if (++unusualSeconds_ >= kPatience) {
        unusualSeconds_ = 0;
        seconds_ = 0;
        learn(lastSecond);
    }
}

bool Baseline::resembles(const Frame& second) const {
    return alike(second.rate(Counter::Requests), rate(Counter::Requests)) &&
           alike(second.databaseLoad(), databaseLoad()) &&
           !clearlyAbove(second.count(Counter::ExpiredKeys), kUnusualFactor * expiriesIn(second));
}

void Baseline::learn(const Frame& second) {
    seconds_ = std::min(seconds_ + 1, kMemory);
    const double weight = 1.0 / seconds_;
    for (std::size_t index = 0; index < rates_.size(); ++index) {
        const auto counter = static_cast<Counter>(index);
        rates_[counter] = std::lerp(rates_[counter], second.rate(counter), weight);
    }
    querySeconds_ = std::lerp(querySeconds_, second.perSecond(second.querySeconds), weight);
}

double Baseline::highestLoad() const {
    constexpr double kDeviations = 2;
    return databaseLoad() + kDeviations * std::sqrt(databaseLoad() / std::max(seconds_, 1));
}

double Baseline::missShare() const {
    return share(rate(Counter::CacheMisses), rate(Counter::CacheMisses) + rate(Counter::CacheHits));
}

double Baseline::emptyShare() const {
    return share(rate(Counter::DbEmpty), rate(Counter::DbFinished));
}

double Baseline::absentShare() const {
    return missShare() * emptyShare();
}

double Baseline::expiriesIn(const Frame& window) const {
    // Redis notices expiries late, so few are counted at the start of a run. In the long run each fill is one.
    const double fills = rate(Counter::DbQueries) - rate(Counter::DbEmpty);
    return std::max(rate(Counter::ExpiredKeys), fills) * toSeconds(window.length) * trafficFactor(window);
}

double Baseline::trafficFactor(const Frame& window) const {
    // A backlog that drains is traffic too.
    const double traffic = std::max(window.rate(Counter::Requests), window.perSecond(handled(window)));
    return rate(Counter::Requests) < 1 ? 1 : std::max(1.0, traffic / rate(Counter::Requests));
}

std::optional<double> Baseline::timesTheUsual(const Frame& window) const {
    if (rate(Counter::Requests) < 1) return std::nullopt;
    return window.rate(Counter::Requests) / rate(Counter::Requests);
}

std::optional<Duration> Baseline::queryTime() const {
    constexpr double kFewestQueries = 20;
    if (rate(Counter::DbFinished) * seconds_ < kFewestQueries) return std::nullopt;
    return fromSeconds(querySeconds_ / rate(Counter::DbFinished));
}

}  // namespace cachestorm
