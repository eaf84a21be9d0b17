#include "core/database/query_times.h"

#include <boost/random/lognormal_distribution.hpp>

namespace cachestorm {

Duration QueryTimes::draw(const DatabaseConfig& config) {
    double factor = 1;
    switch (config.distribution) {
        case QueryDistribution::Constant: break;
        case QueryDistribution::Exponential: factor = random_.exponential(); break;
        case QueryDistribution::Lognormal:
            // A location of -sigma^2 / 2 keeps the mean at 1.
            factor = boost::random::lognormal_distribution<double>(-0.5, 1)(random_.engine());
            break;
    }
    return scaled(config.queryTime, factor * slowdown());
}

double QueryTimes::slowdown() const {
    double product = 1;
    for (const double factor : slowdowns_) product *= factor;
    return std::clamp(product, 1e-9, 1e9);
}

std::optional<Duration> QueryTimes::pinned(RowId id) const {
    const auto pin = std::ranges::find(pins_, id, &Pin::id);
    return pin == pins_.end() ? std::nullopt : std::optional(pin->time);
}

Task<> QueryTimes::slowDown(double factor, Duration length) {
    const auto entry = slowdowns_.insert(slowdowns_.end(), factor);
    co_await clock_.sleep(length);
    slowdowns_.erase(entry);
    co_return {};
}

Task<> QueryTimes::pin(RowId id, Duration time, Duration length) {
    const auto entry = pins_.insert(pins_.begin(), Pin{id, time});
    co_await clock_.sleep(length);
    pins_.erase(entry);
    co_return {};
}

}  // namespace cachestorm
