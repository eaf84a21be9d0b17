#include "core/analysis/tally.h"

#include <cmath>

#include "core/metrics/metric.h"

namespace cachestorm {

Tally::Tally(const Scenario& scenario, const Panel& panel, bool keepSeries)
    : result_{.name = panel.name, .total = {}, .times = {}, .series = {}}, monitor_(scenario.settingsOf(panel)) {
    if (keepSeries) result_.series.resize(allMetrics().size());
    for (const auto& expectation : scenario.expectations) {
        if (expectation.concerns(panel.name)) windows_.try_emplace(spanOf(expectation));
    }
    windows_.try_emplace(spanOf({}));
}

std::vector<Tally> Tally::forPanels(const Scenario& scenario, bool keepSeries) {
    std::vector<Tally> tallies;
    tallies.reserve(scenario.panels.size());
    for (const auto& panel : scenario.panels) tallies.push_back({scenario, panel, keepSeries});
    return tallies;
}

void Tally::add(const Frame& frame) {
    monitor_.add(frame);
    logbook_.note(monitor_);
    for (auto& [span, window] : windows_) {
        if (frame.start >= span.first && frame.start < span.second) window += frame;
    }
    if (result_.series.empty()) return;
    result_.times.push_back(frame.start);
    for (std::size_t index = 0; index < result_.series.size(); ++index)
        result_.series[index].push_back(allMetrics()[index]->measure(frame).value_or(NAN));
}

RunResult Tally::collect(const Scenario& scenario, std::vector<Tally> tallies) {
    RunResult result;
    for (const auto& expectation : scenario.expectations) {
        for (const auto& tally : tallies) {
            if (!expectation.concerns(tally.result_.name)) continue;
            result.verdicts.push_back(
                {tally.result_.name, expectation, expectation.metric->measure(tally.windows_.at(spanOf(expectation)))});
        }
    }
    for (auto& tally : tallies) {
        PanelResult& panel = result.panels.emplace_back(std::move(tally.result_));
        panel.total = tally.windows_.at(spanOf({}));
        panel.alerts = tally.logbook_.alerts();
        panel.diagnoses = tally.logbook_.incidents();
    }
    return result;
}

}  // namespace cachestorm
