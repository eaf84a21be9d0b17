#include "core/whatif/headroom.h"

#include <cmath>

#include "core/analysis/figures.h"
#include "core/workload/recorded_traffic.h"

namespace cachestorm {

double usualDatabaseLoad(const Config& config) {
    const TrafficConfig& traffic = config.traffic;
    // Rows of nearly the same rank are taken together.
    std::vector<std::pair<double, double>> groups;
    double weights = 0;
    for (RowId first = 0, count = 1; first < config.keys; first += count) {
        count = std::min(1 + first / 100, config.keys - first);
        const RowId middle = first + count / 2;
        const double weight = config.recorded ? config.recorded->shares()[static_cast<std::size_t>(middle)]
                                              : std::pow(static_cast<double>(middle + 1), -traffic.skew);
        groups.emplace_back(count, weight);
        weights += static_cast<double>(count) * weight;
    }
    const double reads = traffic.rate * (1 - traffic.writes);
    const double ttl = toSeconds(config.cache.ttl);
    double load = traffic.rate * traffic.writes + reads * traffic.missing;
    for (const auto& [count, weight] : groups) {
        const double share = weights > 0 ? weight / weights : 0;
        const double rate = share * reads * (1 - traffic.missing);
        const double deletes = config.cache.onWrite == OnWrite::Delete ? share * traffic.rate * traffic.writes : 0;
        const double life = deletes > 0 ? -std::expm1(-deletes * ttl) / deletes : ttl;
        const double misses = 1 + rate * toSeconds(config.database.queryTime);
        load += count * rate * misses / (misses + rate * life);
    }
    return load;
}

Message describeHeadroom(const Config& config) {
    const double capacity = config.database.capacity();
    const auto used = [&](double load) { return figures::about(100 * load / capacity); };
    return {Text::tr("The database can serve {0} queries a second. With no defense and no eviction, users would take "
                     "about {1}% of that, and {2}% without Redis."),
            figures::about(capacity), used(usualDatabaseLoad(config)), used(config.traffic.rate)};
}

}  // namespace cachestorm
