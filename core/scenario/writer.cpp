#include "core/scenario/writer.h"

#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/config.h"
#include "core/scenario/value_text.h"
#include "core/service/defense.h"

// toml++ sorts keys by name. People read these files, so the lines are put in the order of the manual here.
namespace cachestorm {
namespace {

using Lines = std::vector<std::string>;

std::string line(std::string_view key, const Value& value) {
    return fmt::format("{} = {}", key, toToml(value));
}

Lines linesOf(const Schema& schema, const Values& values) {
    Lines lines;
    for (const auto* parameter : schema.parameters) {
        const auto found = values.given.find(parameter->key);
        if (found != values.given.end()) lines.push_back(line(parameter->key, found->second));
    }
    return lines;
}

std::string inlineTable(std::string_view key, const Lines& lines) {
    return fmt::format("{} = {{ {} }}", key, fmt::join(lines, ", "));
}

Lines linesOf(const Settings& settings) {
    Lines lines;
    for (const auto* kind : allDefenses()) {
        const auto found = settings.defenses.find(kind->key);
        if (found == settings.defenses.end()) continue;
        const auto& values = found->second;
        const bool plain = !values || values->given.empty();
        lines.push_back(plain ? line(kind->key, values.has_value()) : inlineTable(kind->key, linesOf(*kind, *values)));
    }
    for (const auto* section : allSections()) {
        const auto given = linesOf(*section, settings.section(section->key));
        if (!given.empty()) lines.push_back(inlineTable(section->key, given));
    }
    return lines;
}

Lines linesOf(const Event& event) {
    Lines lines{line("at", event.at), line("kind", std::string(event.kind->key))};
    if (event.panel) lines.push_back(line("panel", *event.panel));
    std::ranges::move(linesOf(*event.kind, event.values), std::back_inserter(lines));
    if (event.kind->scope == EventScope::Settings) lines.push_back(inlineTable("to", linesOf(event.change)));
    return lines;
}

Lines linesOf(const Panel& panel) {
    Lines lines = linesOf(panel.settings);
    lines.insert(lines.begin(), line("name", panel.name));
    return lines;
}

Lines linesOf(const Expectation& expectation) {
    Lines lines;
    if (expectation.panel) lines.push_back(line("panel", *expectation.panel));
    lines.push_back(line("metric", std::string(expectation.metric->key)));
    if (expectation.from > 0s) lines.push_back(line("from", expectation.from));
    if (expectation.to) lines.push_back(line("to", *expectation.to));
    if (expectation.min) lines.push_back(line("min", *expectation.min));
    if (expectation.max) lines.push_back(line("max", *expectation.max));
    return lines;
}

}  // namespace

std::string toToml(const Value& value) {
    if (std::holds_alternative<std::vector<RowId>>(value)) return fmt::format("[{}]", formatValue(value));
    if (!std::holds_alternative<std::string>(value) && !std::holds_alternative<Duration>(value))
        return formatValue(value);
    std::ostringstream quoted;
    const toml::value<std::string> text(formatValue(value));
    quoted << toml::toml_formatter(
        text, toml::format_flags::allow_unicode_strings | toml::format_flags::allow_multi_line_strings);
    return quoted.str();
}

std::string toToml(const Scenario& scenario) {
    Lines head{line("format", Scenario::kFormat), line("name", scenario.name)};
    if (!scenario.description.empty()) head.push_back(line("description", scenario.description));
    head.push_back(line("seed", scenario.seed));
    head.push_back(line("duration", scenario.duration));
    std::string text = fmt::format("{}\n", fmt::join(head, "\n"));

    const auto table = [&](std::string_view header, const Lines& lines) {
        if (!lines.empty()) text += fmt::format("\n[{}]\n{}\n", header, fmt::join(lines, "\n"));
    };
    for (const auto* section : allSections())
        table(section->key, linesOf(*section, scenario.world.section(section->key)));
    for (const auto& event : scenario.events) table("[event]", linesOf(event));
    for (const auto& panel : scenario.panels) table("[panel]", linesOf(panel));
    for (const auto& expectation : scenario.expectations) table("[expect]", linesOf(expectation));
    return text;
}

}  // namespace cachestorm
