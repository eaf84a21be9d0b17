#include "core/output/html_report.h"

#include <filesystem>

#include <fmt/ranges.h>

#include "core/analysis/drill.h"
#include "core/live/live_target.h"
#include "core/metrics/metric.h"
#include "core/output/cells.h"
#include "core/output/svg_chart.h"
#include "core/scenario/limits.h"
#include "core/scenario/value_text.h"
#include "core/scenario/writer.h"
#include "core/service/defense_kind.h"
#include "core/whatif/headroom.h"
#include "core/workload/recorded_traffic.h"

namespace cachestorm {
namespace {

constexpr auto kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1b2330; background: #fff; max-width: 960px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.8em; border-bottom: 1px solid #d5dae2 } h3 { margin: 1em 0 0 }
table { border-collapse: collapse; width: 100% } td, th { padding: .3em .6em; text-align: left; vertical-align: top }
tr + tr { border-top: 1px solid #e8ebf0 } .figures :is(td, th) + * { text-align: right }
pre { background: #f2f4f7; padding: 1em; white-space: pre-wrap } figure { margin: 0; break-inside: avoid }
.good { color: #0b7a53 } .bad { color: #c62f28 } .muted { color: #5a6678 }
text { font-size: 12px; fill: #5a6678 } .event { fill: #c62f28 } rect { fill: #c62f28; opacity: .1 }
.grid { stroke: #e8ebf0 } .line { fill: none; stroke: currentColor; stroke-linejoin: round; stroke-linecap: round }
.p0 { color: #c25400 } .p1 { color: #7a4fae } .p2 { color: #0070b0 }
.p3 { color: #00806a } .p4 { color: #b03a7c } .p5 { color: #566274 }
)";

/// Its strings are HTML: all text goes in through `words` or `htmlText`.
class Page {
public:
    Page(const Scenario& scenario, const RunResult& result, const Error::Translate& translate)
        : scenario_(scenario), result_(result), translate_(translate) {}

    [[nodiscard]] std::string html() const {
        return fmt::format(
                   "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
                   "content=\"width=device-width\">"
                   "<title>{0}</title><style>{1}</style></head><body>\n<h1>{0}</h1>\n",
                   htmlText(scenario_.name), kStyle) +
               introduction() + drill() + expectations() + charts() + comparison() + alerts() + assumptions() +
               source() + "</body></html>\n";
    }

private:
    [[nodiscard]] std::string words(const Message& message) const { return htmlText(translate_(message)); }
    [[nodiscard]] std::string heading(Text text) const { return tag("h2", words(text)); }
    static std::string tag(std::string_view name, const std::string& inside, std::string_view style = {}) {
        return fmt::format("<{0}{2}>{1}</{0}>\n", name, inside,
                           style.empty() ? "" : fmt::format(" class=\"{}\"", style));
    }
    static std::string judged(bool good, const std::string& inside) {
        return tag("span", (good ? "✓ " : "✕ ") + inside, good ? "good" : "bad");
    }
    static std::string row(const Cells& cells) {
        std::string html;
        for (const auto& cell : cells) html += tag("td", cell);
        return tag("tr", html);
    }

    [[nodiscard]] std::string nameOf(std::size_t panel) const {
        return tag("b", htmlText(result_.panels[panel].name), fmt::format("p{}", panel % 6));
    }
    template <class Cell>
    [[nodiscard]] std::string rowOfPanels(const std::string& label, Cell cell) const {
        Cells cells{label};
        for (std::size_t panel = 0; panel < result_.panels.size(); ++panel) cells.push_back(cell(panel));
        return row(cells);
    }
    [[nodiscard]] std::string names() const {
        return rowOfPanels({}, [this](std::size_t panel) { return nameOf(panel); });
    }

    [[nodiscard]] std::string introduction() const {
        const Text pattern =
            result_.live ? Text::tr("{0} on real Redis, with seed {1}.") : Text::tr("{0}, simulated with seed {1}.");
        const std::string html = tag("p", htmlText(scenario_.description)) +
                                 tag("p",
                                     words({pattern, formatDuration(scenario_.duration), scenario_.seed}) + ' ' +
                                         words(describeHeadroom(Config(scenario_.world))),
                                     "muted");
        return result_.lag() > limits::kNoticeableLag ? html + tag("p", words(lagWarning(result_.lag())), "bad") : html;
    }

    [[nodiscard]] std::string drill() const {
        std::string rows = names() + rowOfPanels(words(Text::tr("Defenses at the start")), [this](std::size_t panel) {
                               Cells labels;
                               for (const auto* kind : allDefenses()) {
                                   if (scenario_.panels[panel].settings.defense(kind->key) != nullptr)
                                       labels.push_back(words(kind->label));
                               }
                               return labels.empty() ? "–" : fmt::format("{}", fmt::join(labels, ", "));
                           });
        for (const auto& question :
             {std::pair(Text::tr("Did the database stay under 70% of its capacity?"), &DrillAnswers::databaseSafe),
              {Text::tr("Did an alert fire within 5 s?"), &DrillAnswers::alertInTime},
              {Text::tr("Did the fallback take over?"), &DrillAnswers::fallbackTookOver}}) {
            rows += rowOfPanels(words(question.first), [&](std::size_t panel) {
                const auto answer = DrillAnswers(scenario_, result_.panels[panel]).*question.second;
                return judged(answer.good, words(answer.sentence));
            });
        }
        return heading(Text::tr("In short")) + tag("table", rows) +
               tag("p",
                   words(Text::tr("A stand-in or a stale answer is better than an error for a product page, and worse "
                                  "for an order or a balance.")),
                   "muted");
    }

    [[nodiscard]] std::string expectations() const {
        std::string rows;
        for (const auto& verdict : result_.verdicts) {
            const Expectation& goal = verdict.expectation;
            const auto bound = [](const char* sign, std::optional<double> value) {
                return value ? fmt::format("{} {} ", sign, *value) : "";
            };
            rows += row({htmlText(verdict.panel), words(goal.metric->label),
                         formatDuration(goal.from) + " – " + formatDuration(goal.to.value_or(scenario_.duration)),
                         bound("≥", goal.min) + bound("≤", goal.max),
                         judged(verdict.met(), verdict.value ? fmt::format("{:.7g}", *verdict.value) : "–")});
        }
        return rows.empty() ? "" : heading(Text::tr("Expectations")) + tag("table", rows);
    }

    [[nodiscard]] std::string charts() const {
        std::string legend;
        for (std::size_t panel = 0; panel < result_.panels.size(); ++panel) legend += nameOf(panel) + " &emsp; ";
        std::string html = heading(Text::tr("Charts")) +
                           tag("p", legend + tag("span", words(Text::tr("Each point is 100 ms.")), "muted"));
        for (const std::string_view key :
             {"db_queries", "db_busy", "db_queue", "hit_rate", "latency_p99_ms", "success_rate", "answered_rate"}) {
            const Metric& metric = *findByKey(allMetrics(), key);
            const bool isRate = key == "db_queries";
            html += tag("figure",
                        tag("h3", words(isRate ? Text::tr("Database queries a second") : metric.label)) +
                            tag("span", words(metric.help), "muted") +
                            svgChart(scenario_, result_, metric, isRate, [this](Text text) { return words(text); }));
        }
        return html;
    }

    [[nodiscard]] std::string comparison() const {
        std::string rows = names();
        for (const auto* metric : headlineMetrics())
            rows += rowOfPanels(words(metric->label), [&](std::size_t panel) {
                return formatMetric(metric->unit, metric->measure(result_.panels[panel].total));
            });
        return heading(Text::tr("Totals")) + tag("table", rows, "figures");
    }

    [[nodiscard]] std::string alerts() const {
        const auto line = [this](Text label, Time from, std::optional<Time> to) {
            return tag("div", fmt::format("{} – {} &ensp;{}", formatDuration(from),
                                          formatDuration(to.value_or(scenario_.duration)), words(label)));
        };
        const auto listOf = [&](auto member, auto labelOf) {
            return [&, member, labelOf](std::size_t panel) {
                std::string html;
                for (const auto& entry : result_.panels[panel].*member)
                    html += line(labelOf(entry), entry.from, entry.to);
                return html.empty() ? "–" : html;
            };
        };
        return heading(Text::tr("Alerts and diagnosis")) +
               tag("table",
                   names() +
                       rowOfPanels(words(Text::tr("Alerts")),
                                   listOf(&PanelResult::alerts, [](const Alert& alert) { return alert.kind->label; })) +
                       rowOfPanels(words(Text::tr("Diagnosis")),
                                   listOf(&PanelResult::diagnoses,
                                          [](const Incident& incident) { return incident.failure->label; })));
    }

    [[nodiscard]] std::string assumptions() const {
        std::string items;
        for (const Text text :
             {scenario_.world.recorded
                  ? Text::tr("Users are replayed from a trace, and do not slow down when the service does.")
                  : Text::tr(
                        "Users arrive at random, with Zipf popularity, and do not slow down when the service does."),
              Text::tr("A query's time comes from a model of the connection pool. The database queues, but never slows "
                       "under load or crashes."),
              result_.live ? Text::tr("Redis is real, and shares a machine or a network with the load.")
                           : Text::tr("Every Redis command takes the same time, whatever the load or the value's size. "
                                      "Eviction is exact LRU, where Redis samples."),
              Text::tr("The app's own processor time, its memory and the network's bandwidth are not limits."),
              Text::tr("This is one seed. Sweep over several before you rely on a narrow margin.")})
            items += tag("li", words(text));
        return heading(Text::tr("What the model assumes")) + tag("ul", items);
    }

    [[nodiscard]] std::string source() const {
        const auto& recorded = scenario_.world.recorded;
        const auto folder = recorded ? std::filesystem::path(recorded->source().path).parent_path() : "";
        return heading(Text::tr("The scenario")) +
               tag("p",
                   words(Text::tr("Save this as scenario.toml, beside its trace if it has one, and run: cachestorm run "
                                  "scenario.toml")),
                   "muted") +
               tag("pre", htmlText(toToml(scenario_, folder)));
    }

    const Scenario& scenario_;
    const RunResult& result_;
    const Error::Translate& translate_;
};

}  // namespace

std::string htmlReport(const Scenario& scenario, const RunResult& result, const Error::Translate& translate) {
    return Page(scenario, result, translate).html();
}

}  // namespace cachestorm
