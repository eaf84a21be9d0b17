#include "core/output/reference.h"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/config.h"
#include "core/scenario/value_text.h"
#include "core/scenario/writer.h"
#include "core/service/defense.h"

namespace cachestorm {
namespace {

std::string heading(std::string_view title, std::string_view introduction) {
    return fmt::format(
        "<!-- Written by scripts/update-reference from the descriptions in core/. Edit those. -->\n\n# {}\n\n{}\n",
        title, introduction);
}

std::string defaultOf(const Parameter& parameter) {
    if (parameter.required()) return "required";
    return parameter.fallback ? fmt::format("`{}`", toToml(*parameter.fallback)) : parameter.unset.english;
}

std::string rangeOf(const Parameter& parameter) {
    if (parameter.type == ValueType::Flag) return "`true`, `false`";
    if (parameter.type == ValueType::Text) return "text";
    if (parameter.type == ValueType::Ids) return "a list of ids";
    if (parameter.type == ValueType::Word) {
        return fmt::format("`\"{}\"`", fmt::join(parameter.choices | std::views::transform(&Choice::word), "\"`, `\""));
    }
    return fmt::format("{} to {}{}{}", displayValue(parameter, parameter.min), displayValue(parameter, parameter.max),
                       parameter.unit.empty() ? "" : " ", parameter.unit.english);
}

std::string entry(const Schema& schema, std::string_view details) {
    auto text = fmt::format("\n## `{}`\n\n{}\n{}", schema.key, schema.help.english, details);
    if (!schema.parameters.empty()) text += "\n| key | default | values | meaning |\n|---|---|---|---|\n";
    for (const auto* parameter : schema.parameters) {
        text += fmt::format("| `{}` | {} | {} | {}{} |\n", parameter->key, defaultOf(*parameter), rangeOf(*parameter),
                            parameter->help.english, parameter->fixed ? " Cannot change in mid-run." : "");
    }
    return text;
}

std::string settingsPage() {
    auto page = heading("Settings", "The sections of a [scenario](../scenarios.md). Every key is optional.");
    for (const auto* section : allSections())
        page += entry(*section, section->perPanel ? "A panel may override these keys.\n" : "");
    return page;
}

std::string defensesPage() {
    auto page = heading(
        "Defenses",
        "Keys of a `[[panel]]`: `true` for the defaults, or a table of parameters. The defaults are the correct\n"
        "form of each defense, and the classic mistakes are parameters. [The model](../model.md) gives their order.");
    for (const auto* kind : allDefenses()) {
        page += entry(*kind, fmt::format("\n**Cost.** {}\n\n```\n{}\n```\n", kind->cost.english, kind->pseudocode));
    }
    return page;
}

std::string eventsPage() {
    auto page = heading("Events", "Each `[[event]]` has `at`, its moment, and one of these as its `kind`.");
    for (const auto* kind : allEvents()) {
        std::string details;
        if (kind->scope != EventScope::World) details += "\nWith `panel`, it reaches that panel only.\n";
        if (kind->scope == EventScope::Settings)
            details +=
                "`to` is a table of a panel's keys, in which `false` switches a defense off. Without `panel` it may "
                "hold `traffic` too.\n";
        page += entry(*kind, details);
    }
    return page;
}

std::string metricsPage() {
    auto page = heading(
        "Metrics",
        "Counts fall in the 100 ms interval in which they happen. Over a window, counts add up, levels such as\n"
        "queues take their maximum, and rates and percentiles are those of the whole window. Percentiles are within\n"
        "1%. A figure with nothing to measure is `null`. Each request ends as exactly one of `correct`, `stale`,\n"
        "`wrong`, `degraded`, `rejected` and `failed`.");
    page += "\n| metric | meaning |\n|---|---|\n";
    for (const auto* metric : allMetrics()) {
        page += fmt::format("| `{}` | {}{} |\n", metric->key, metric->help.english,
                            metric->totalOnly ? " In totals only." : "");
    }
    return page;
}

}  // namespace

const std::map<std::string, std::string (*)()>& referencePages() {
    static const std::map<std::string, std::string (*)()> kPages{
        {"settings", settingsPage}, {"defenses", defensesPage}, {"events", eventsPage}, {"metrics", metricsPage}};
    return kPages;
}

}  // namespace cachestorm
