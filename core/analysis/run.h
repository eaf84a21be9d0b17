#pragma once

#include <stop_token>

#include "core/analysis/logbook.h"
#include "core/metrics/frame.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

struct PanelResult {
    std::string name;
    Frame total;
    /// The start of each interval, if the series were asked for.
    std::vector<Time> times;
    /// For each of `allMetrics()`, its value in each interval; NaN where there was nothing to measure.
    std::vector<std::vector<double>> series;
    /// In the order in which they began.
    std::vector<Alert> alerts = {};
    std::vector<Incident> diagnoses = {};

    [[nodiscard]] const std::vector<double>& seriesOf(std::string_view metric) const;
};

/// How one panel fared against one expectation.
struct Verdict {
    std::string panel;
    Expectation expectation;
    std::optional<double> value;

    /// With nothing to measure, it is not met.
    [[nodiscard]] bool met() const;
};

struct RunResult {
    std::vector<PanelResult> panels;
    /// In the order of the scenario's expectations.
    std::vector<Verdict> verdicts;
    bool live = false;

    /// The furthest that a live run fell behind the clock.
    [[nodiscard]] Duration lag() const;
    [[nodiscard]] bool allMet() const { return std::ranges::all_of(verdicts, &Verdict::met); }
};

struct RunOptions {
    unsigned threads = 1;
    bool keepSeries = false;
    /// Ends the run with `Cancelled`.
    std::stop_token stop = {};
};

/// Runs every panel to the end of the scenario, as fast as it can.
RunResult runScenario(const Scenario& scenario, const RunOptions& options = {});

}  // namespace cachestorm
