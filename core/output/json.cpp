#include <cmath>

#include "core/metrics/metric.h"
#include "core/output/formats.h"
#include "core/output/json_values.h"
#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

/// The object without its closing brace, so that members too large to hold in memory can follow.
std::string opened(const Json& object) {
    auto text = dump(object);
    text.pop_back();
    return text;
}

/// What still lasted at the end of the run has no end.
Json spanOf(Json json, Time from, std::optional<Time> to) {
    json["from_s"] = toSeconds(from);
    json["to_s"] = to ? Json(toSeconds(*to)) : Json(nullptr);
    return json;
}

void writePanel(std::ostream& out, const PanelResult& panel) {
    Json times = Json::array();
    for (const Time time : panel.times) times.push_back(toSeconds(time));
    Json alerts = Json::array();
    for (const auto& alert : panel.alerts)
        alerts.push_back(spanOf({{"kind", alert.kind->key}, {"critical", alert.kind->critical}}, alert.from, alert.to));
    Json diagnoses = Json::array();
    for (const auto& incident : panel.diagnoses)
        diagnoses.push_back(spanOf({{"failure", incident.failure->key}}, incident.from, incident.to));
    out << opened(
               {{"name", panel.name}, {"totals", totalsOf(panel.total)}, {"alerts", alerts}, {"diagnoses", diagnoses}})
        << R"(,"series":{"t":)" << times;

    for (std::size_t index = 0; index < panel.series.size(); ++index) {
        const Metric& metric = *allMetrics()[index];
        if (metric.totalOnly) continue;
        Json values = Json::array();
        for (const double value : panel.series[index]) values.push_back(figure(metric, value));
        out << ",\"" << metric.key << "\":" << values;
    }
    out << "}}";
}

Json toJson(const Verdict& verdict, const Scenario& scenario) {
    const Expectation& expected = verdict.expectation;
    Json json{{"panel", verdict.panel},
              {"metric", expected.metric->key},
              {"from_s", toSeconds(expected.from)},
              {"to_s", toSeconds(expected.to.value_or(scenario.duration))}};
    if (expected.min) json["min"] = *expected.min;
    if (expected.max) json["max"] = *expected.max;
    json["value"] = figure(*expected.metric, verdict.value);
    json["met"] = verdict.met();
    return json;
}

}  // namespace

void writeJson(std::ostream& out, const Scenario& scenario, const RunResult& result) {
    Json head{{"format", 1},
              {"scenario", scenario.name},
              {"seed", scenario.seed},
              {"mode", result.live ? "live" : "simulated"},
              {"interval_s", toSeconds(kInterval)}};
    if (result.live) {
        head["kept_up"] = result.lag() <= limits::kNoticeableLag;
        head["max_lag_ms"] = toMilliseconds(result.lag());
    }
    out << opened(head) << R"(,"panels":[)";
    for (const auto& panel : result.panels) {
        if (&panel != result.panels.data()) out << ',';
        writePanel(out, panel);
    }
    Json verdicts = Json::array();
    for (const auto& verdict : result.verdicts) verdicts.push_back(toJson(verdict, scenario));
    out << R"(],"expectations":)" << dump(verdicts) << "}\n";
}

}  // namespace cachestorm
