#include "core/analysis/run.h"

#include "core/analysis/tally.h"
#include "core/engine/simulation.h"
#include "core/metrics/metric.h"
#include "core/runtime/parallel.h"

namespace cachestorm {

const std::vector<double>& PanelResult::seriesOf(std::string_view metric) const {
    return series.at(
        static_cast<std::size_t>(std::ranges::find(allMetrics(), metric, &Metric::key) - allMetrics().begin()));
}

bool Verdict::met() const {
    return value && *value >= expectation.min.value_or(*value) && *value <= expectation.max.value_or(*value);
}

Duration RunResult::lag() const {
    double milliseconds = 0;
    for (const auto& panel : panels) milliseconds = std::max(milliseconds, panel.total.peaks[Level::Lag]);
    return scaled(1ms, milliseconds);
}

RunResult runScenario(const Scenario& scenario, const RunOptions& options) {
    std::vector<Tally> tallies = Tally::forPanels(scenario, options.keepSeries);
    forEachInParallel(tallies.size(), options.threads, [&](std::size_t panel) {
        Simulation(scenario, scenario.panels[panel]).finishAt(scenario.duration, [&](const Frame& frame) {
            throwIfCancelled(options.stop);
            tallies[panel].add(frame);
        });
    });
    return Tally::collect(scenario, std::move(tallies));
}

}  // namespace cachestorm
