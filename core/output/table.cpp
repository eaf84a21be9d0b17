#include <fmt/format.h>

#include "core/metrics/metric.h"
#include "core/output/formats.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

/// In terminal columns, where a Chinese character takes two: fmt knows, and shows it by how much it pads.
std::size_t widthOf(const std::string& text) {
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

/// One line for each kind, in order of first appearance: "  alert      hit_rate_low  4.5s to 12s, and 2 more".
template <class Entry, class Kind>
void writeSpans(std::ostream& out, std::string_view heading, const std::vector<Entry>& entries,
                const Kind* Entry::*kind) {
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

    constexpr std::size_t kLabelWidth = 15;
    std::vector<std::string> lines{std::string(kLabelWidth, ' ')};
    for (const auto* metric : headlineMetrics()) lines.push_back(fmt::format("{:<{}}", metric->key, kLabelWidth));
    for (const auto& panel : result.panels) {
        std::vector<std::string> cells{panel.name};
        for (const auto* metric : headlineMetrics())
            cells.push_back(formatMetric(metric->unit, metric->measure(panel.total)));
        const auto width = widthOf(std::ranges::max(cells, {}, widthOf));
        for (std::size_t row = 0; row < lines.size(); ++row) lines[row] += fmt::format("   {:>{}}", cells[row], width);
    }
    out << fmt::format("{}\n", fmt::join(lines, "\n"));
    for (const auto& panel : result.panels) writeFindings(out, panel);

    if (!result.verdicts.empty()) out << '\n';
    for (const auto& verdict : result.verdicts)
        out << fmt::format("{:<8}{}\n", verdict.met() ? "met" : "NOT MET", describe(verdict));
}

}  // namespace cachestorm
