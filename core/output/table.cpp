#include <fmt/format.h>

#include "core/metrics/metric.h"
#include "core/output/cells.h"
#include "core/output/formats.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

/// One line for each kind, in order of first appearance: "  alert      hit_rate_low  4.5s to 12s, and 2 more".
template <class Entry, class Kind>
void writeSpans(std::ostream& out, std::string_view heading, const std::vector<Entry>& entries,
                const Kind* Entry::* kind) {
    for (const auto& entry : entries) {
        if (&*std::ranges::find(entries, entry.*kind, kind) != &entry) continue;
        const auto more = std::ranges::count(entries, entry.*kind, kind) - 1;
        out << fmt::format("  {:<11}{:<19}{:.1f}s to {}{}\n", heading, (entry.*kind)->key, toSeconds(entry.from),
                           entry.to ? fmt::format("{:.1f}s", toSeconds(*entry.to)) : "the end",
                           more > 0 ? fmt::format(", and {} more", more) : "");
    }
}

void writeFindings(std::ostream& out, const PanelResult& panel) {
    if (panel.diagnoses.empty() && panel.alerts.empty()) return;
    out << fmt::format("\n{}\n", panel.name);
    writeSpans(out, "diagnosis", panel.diagnoses, &Incident::failure);
    writeSpans(out, "alert", panel.alerts, &Alert::kind);
}

}  // namespace

std::string describe(const Verdict& verdict) {
    const Expectation& expected = verdict.expectation;
    std::string window;
    if (expected.from > 0s) window += " from " + formatDuration(expected.from);
    if (expected.to) window += " to " + formatDuration(*expected.to);
    const auto value = verdict.value ? fmt::format("is {:.9g}", *verdict.value) : "has nothing to measure";
    const auto bounds = expected.min && expected.max ? fmt::format("{} to {}", *expected.min, *expected.max)
                        : expected.min               ? fmt::format("at least {}", *expected.min)
                                                     : fmt::format("at most {}", *expected.max);
    return fmt::format("{}: {}{} {}, expected {}", verdict.panel, expected.metric->key, window, value, bounds);
}

void writeTable(std::ostream& out, const Scenario& scenario, const RunResult& result) {
    out << fmt::format("{} ({}, seed {}{})\n\n", scenario.name, formatDuration(scenario.duration), scenario.seed,
                       result.live ? ", live" : "");

    std::vector<Cells> lines{{""}};
    for (const auto& panel : result.panels) lines[0].push_back(panel.name);
    for (const auto* metric : headlineMetrics()) {
        Cells& line = lines.emplace_back(1, std::string(metric->key));
        for (const auto& panel : result.panels)
            line.push_back(formatMetric(metric->unit, metric->measure(panel.total)));
    }
    writeColumns(out, lines);
    for (const auto& panel : result.panels) writeFindings(out, panel);

    if (!result.verdicts.empty()) out << '\n';
    for (const auto& verdict : result.verdicts)
        out << fmt::format("{:<8}{}\n", verdict.met() ? "met" : "NOT MET", describe(verdict));
}

}  // namespace cachestorm
