#include "core/scenario/writer.h"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/config.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"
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
    lines.append_range(linesOf(*event.kind, event.values));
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

/// As it stands between double quotes.
std::string escaped(std::string_view text) {
    std::ostringstream quoted;
    const toml::value<std::string> value(text);
    quoted << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return quoted.str().substr(1, quoted.str().size() - 2);
}

/// Up to the first line break, and no longer than a name, which the reader takes on one line whatever it holds.
std::string_view firstPiece(std::string_view text) {
    return shortened(text.substr(0, text.find('\n')), limits::kNameBytes);
}

/// toml++'s own form loses a leading line break, and leaves lines as long as they are.
std::string overSeveralLines(std::string_view text) {
    std::string lines = "\"\"\"\n";
    while (!text.empty()) {
        const auto piece = firstPiece(text);
        lines += escaped(piece);
        text.remove_prefix(piece.size());
        if (text.starts_with('\n')) {
            lines += '\n';
            text.remove_prefix(1);
        } else if (!text.empty()) {
            // A backslash joins lines, and swallows the spaces that follow it unless they are escaped.
            const bool space = text.starts_with(' ');
            lines += space ? "\\\n\\u0020" : "\\\n";
            text.remove_prefix(space ? 1 : 0);
        }
    }
    return lines + R"(""")";
}

/// In rows, as the reader limits the length of a line.
std::string listOf(const std::vector<RowId>& ids) {
    constexpr std::size_t kIdsPerLine = 20;
    std::string text;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (index > 0) text += index % kIdsPerLine == 0 ? ",\n    " : ", ";
        text += std::to_string(ids[index]);
    }
    return '[' + text + ']';
}

}  // namespace

std::string toToml(const Value& value) {
    if (const auto* ids = std::get_if<std::vector<RowId>>(&value)) return listOf(*ids);
    if (!std::holds_alternative<std::string>(value) && !std::holds_alternative<Duration>(value))
        return formatValue(value);
    const auto text = formatValue(value);
    return firstPiece(text).size() == text.size() ? '"' + escaped(text) + '"' : overSeveralLines(text);
}

std::string toToml(Scenario scenario, const std::filesystem::path& folder) {
    if (scenario.world.recorded && !folder.empty()) {
        auto& trace = std::get<std::string>(scenario.world.sections.at("traffic").given.at("trace"));
        trace = std::filesystem::path(trace).lexically_proximate(absolute(folder).lexically_normal());
    }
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
