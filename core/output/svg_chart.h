#pragma once

#include <functional>

#include "core/analysis/run.h"

namespace cachestorm {

/// One metric of every panel over the run, with the events as bands. The page styles the classes `p0`, `p1`... of the
/// panels' lines. A count is shown per second if `isRate`.
[[nodiscard]] std::string svgChart(const Scenario& scenario, const RunResult& result, const Metric& metric, bool isRate,
                                   const std::function<std::string(Text)>& words);

}  // namespace cachestorm
