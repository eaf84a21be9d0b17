#pragma once

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/metrics/metric.h"

namespace cachestorm {

using Json = nlohmann::ordered_json;

inline Json figure(const Metric& metric, std::optional<double> value) {
    if (!value || std::isnan(*value)) return nullptr;
    return metric.unit == MetricUnit::Count ? Json(std::llround(*value)) : Json(*value);
}

inline Json totalsOf(const Frame& total) {
    Json totals;
    for (const auto* metric : allMetrics()) totals[std::string(metric->key)] = figure(*metric, metric->measure(total));
    return totals;
}

/// Text from outside, such as a server's, may not be UTF-8.
inline std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace cachestorm
