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

Frame sumOf(const std::vector<Frame>& frames, Time from, Time to) {
    Frame window;
    for (const auto& frame : frames) {
        if (frame.start >= from && frame.start < to) window += frame;
    }
    return window;
}

}  // namespace cachestorm::testing
