#include "core/scenario/expectation_reader.h"

#include "core/metrics/metric.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "core/scenario/value_text.h"

namespace cachestorm {
namespace {

Time windowEdge(const Field& field, const Metric& metric, const Scenario& scenario) {
    const Time time = momentIn(field, scenario);
    if (time % kInterval != 0s && time != scenario.duration) {
        field.refuse(
            Text::tr("Metrics are counted in intervals of 100 ms."),
            {Text::tr("Use a multiple of that, such as \"{0}\"."), formatDuration(time / kInterval * kInterval)});
    }
    if (metric.totalOnly && field.key() == "from" && time > 0s) {
        field.refuse({Text::tr("{0} is counted from the start of the run."), metric.key}, Text::tr("Remove it."));
    }
    return time;
}

std::optional<double> bound(const Fields& fields, std::string_view key, const Metric& metric) {
    const Field* field = findField(fields, key);
    if (field == nullptr) return std::nullopt;
    return field->as(metric.unit == MetricUnit::Share ? shareParam(key, 0, {}) : numberParam(key, 0, {0, 1e18}, {}));
}

}  // namespace

const Panel& panelNamed(const Field& field, const Scenario& scenario) {
    Keys names;
    for (const auto& panel : scenario.panels) names.emplace_back(panel.name);
    return scenario.panels[matchName(field.text(), names, Text::tr("There is no panel {0}."), field.place())];
}

std::optional<std::string> panelIn(const Fields& fields, const Scenario& scenario) {
    const Field* field = findField(fields, "panel");
    return field == nullptr ? std::nullopt : std::optional(panelNamed(*field, scenario).name);
}

Time momentIn(const Field& field, const Scenario& scenario) {
    const Time time = field.as(named(momentParam(), field.key()));
    if (time > scenario.duration) {
        field.refuse({Text::tr("{0} is {1}, after the run ends at {2}."), field.key(), formatDuration(time),
                      formatDuration(scenario.duration)},
                     Text::tr("Make it earlier, or the duration longer."));
    }
    return time;
}

Keys expectationKeys() {
    return {"panel", "metric", "from", "to", "min", "max"};
}

Expectation readExpectation(const Fields& fields, const Field& table, const Scenario& scenario) {
    const Field& name = required(fields, "metric", table);
    const Metric& metric =
        *allMetrics()[matchName(name.text(), keysOf(allMetrics()), Text::tr("Unknown metric {0}."), name.place())];
    Expectation expectation{panelIn(fields, scenario),   &metric, {}, {}, bound(fields, "min", metric),
                            bound(fields, "max", metric)};
    if (const auto* from = findField(fields, "from")) expectation.from = windowEdge(*from, metric, scenario);
    if (const auto* to = findField(fields, "to")) expectation.to = windowEdge(*to, metric, scenario);

    if (expectation.from >= expectation.to.value_or(scenario.duration)) {
        table.refuse(Text::tr("This expectation's window is empty."), Text::tr("Make from earlier than to."));
    }
    if (!expectation.min && !expectation.max) {
        table.refuse(Text::tr("This expectation has no bound."), Text::tr("Add min, max or both."));
    }
    if (expectation.min && expectation.max && *expectation.min > *expectation.max) {
        fields.at("min").refuse(Text::tr("min is greater than max."), Text::tr("Swap them."));
    }
    return expectation;
}

}  // namespace cachestorm
