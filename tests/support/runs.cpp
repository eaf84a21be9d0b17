#include "tests/support/runs.h"

#include "core/metrics/metric.h"
#include "core/scenario/reader.h"

namespace cachestorm::testing {

RunResult runText(std::string_view toml, const RunOptions& options) {
    return runScenario(parseScenario(toml, "test.toml"), options);
}

double measure(const Frame& window, std::string_view metric) {
    return findByKey(allMetrics(), metric)->measure(window).value();
}

}  // namespace cachestorm::testing
