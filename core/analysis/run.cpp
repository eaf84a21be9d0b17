#include "core/analysis/run.h"

#include <atomic>
#include <cmath>
#include <future>

#include "core/engine/simulation.h"
#include "core/metrics/metric.h"

namespace cachestorm {
namespace {

/// Adds a panel's frames up as they come, so that a long run keeps none of them.
class PanelRun {
public:
    PanelRun(const Scenario& scenario, const Panel& panel) : scenario_(scenario), panel_(panel) {
        for (const auto& expectation : scenario.expectations) {
            if (concerns(expectation)) windows_.try_emplace(spanOf(expectation));
        }
        windows_.try_emplace(spanOf({}));
    }

    PanelResult run(bool keepSeries) {
        PanelResult result{.name = panel_.name, .total = {}, .times = {}, .series = {}};
        if (keepSeries) result.series.resize(allMetrics().size());
        Monitor monitor(scenario_.settingsOf(panel_));
        Logbook logbook;
        Simulation(scenario_, panel_).finishAt(scenario_.duration, [&](const Frame& frame) {
            monitor.add(frame);
            logbook.note(monitor);
            for (auto& [span, window] : windows_) {
                if (frame.start >= span.first && frame.start < span.second) window += frame;
            }
            if (!keepSeries) return;
            result.times.push_back(frame.start);
            for (std::size_t index = 0; index < result.series.size(); ++index) {
                result.series[index].push_back(allMetrics()[index]->measure(frame).value_or(NAN));
            }
        });
        result.total = windows_.at(spanOf({}));
        result.alerts = logbook.alerts();
        result.diagnoses = logbook.incidents();
        return result;
    }

    [[nodiscard]] bool concerns(const Expectation& expectation) const {
        return !expectation.panel || *expectation.panel == panel_.name;
    }

    [[nodiscard]] Verdict judge(const Expectation& expectation) const {
        return {panel_.name, expectation, expectation.metric->measure(windows_.at(spanOf(expectation)))};
    }

private:
    using Span = std::pair<Time, Time>;

    [[nodiscard]] Span spanOf(const Expectation& expectation) const {
        return {expectation.from, expectation.to.value_or(scenario_.duration)};
    }

    const Scenario& scenario_;
    const Panel& panel_;
    std::map<Span, Frame> windows_;
};

}  // namespace

bool Verdict::met() const {
    return value && *value >= expectation.min.value_or(*value) && *value <= expectation.max.value_or(*value);
}

RunResult runScenario(const Scenario& scenario, const RunOptions& options) {
    std::vector<PanelRun> runs;
    runs.reserve(scenario.panels.size());
    for (const auto& panel : scenario.panels) runs.emplace_back(scenario, panel);

    RunResult result;
    result.panels.resize(runs.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (auto index = next++; index < runs.size(); index = next++)
            result.panels[index] = runs[index].run(options.keepSeries);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(options.threads, runs.size()))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& helper : helpers) helper.get();

    for (const auto& expectation : scenario.expectations) {
        for (const auto& run : runs) {
            if (run.concerns(expectation)) result.verdicts.push_back(run.judge(expectation));
        }
    }
    return result;
}

}  // namespace cachestorm
