#pragma once

#include <string_view>

#include "core/metrics/frame.h"
#include "core/text.h"

namespace cachestorm {

enum class MetricUnit { Count, Share, Milliseconds };

/// A figure that users can ask for by name. Outputs, expectations and the reference page all work from this.
struct Metric {
    std::string_view key;
    MetricUnit unit;
    /// Gives nothing where there is nothing to measure.
    std::optional<double> (*measure)(const Frame&);
    Text label;
    Text help;
    /// It has a meaning for the whole run only.
    bool totalOnly = false;
};

const std::vector<const Metric*>& allMetrics();
/// The few that a comparison table shows.
const std::vector<const Metric*>& headlineMetrics();

/// For people: "12,345", "96.9%", "0.50 ms", or a dash for nothing.
[[nodiscard]] std::string formatMetric(MetricUnit unit, std::optional<double> value);

}  // namespace cachestorm
