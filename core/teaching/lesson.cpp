#include "core/teaching/lesson.h"

#include <filesystem>

#include <boost/algorithm/string/replace.hpp>

#include "core/metrics/metric.h"
#include "core/runtime/parallel.h"
#include "core/scenario/built_in.h"
#include "core/scenario/expectation_reader.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/reader.h"
#include "core/scenario/size_check.h"
#include "core/scenario/toml_file.h"

namespace cachestorm {
namespace {

constexpr std::size_t kMostChoices = 8;

Scenario scenarioOf(const Field& field, const std::string& source, const std::stop_token& stop) {
    const std::string name(trimmed(field.text()));
    if (const auto text = textNamed(builtInScenarios(), folded(name)); !text.empty()) return parseScenario(text, name);
    const auto file = std::filesystem::path(source).parent_path() / name;
    if (std::error_code ignored; !is_regular_file(file, ignored))
        field.refuse({Text::tr("There is no file or built-in scenario {0}."), inQuotes(name)});
    return parseScenario(readText(file), file, {}, {}, stop);
}

void keepPanels(Scenario& scenario, const Field& list) {
    std::vector<Panel> kept;
    for (const auto& item : list.items(limits::kPanels)) {
        const Panel& panel = panelNamed(item, scenario);
        if (!std::ranges::contains(kept, panel)) kept.push_back(panel);
    }
    if (kept.empty()) return;
    scenario.panels = std::move(kept);
    std::erase_if(scenario.events, [&](const Event& event) { return !scenario.hasPanel(event.panel); });
}

void readQuestion(const Fields& fields, const Field& table, Step& step) {
    if (!fields.contains("question") && !fields.contains("choices") && !fields.contains("answer")) return;
    step.question = required(fields, "question", table).text();
    for (const auto& choice : required(fields, "choices", table).items(kMostChoices))
        step.choices.push_back(choice.text());
    const auto answer = countParam("answer", kNoDefault, {1, std::ssize(step.choices)}, {});
    step.answer = static_cast<std::size_t>(required(fields, "answer", table).as(answer) - 1);
}

Claim readClaim(const Field& table, const Step& step) {
    const auto fields = table.fields(expectationKeys() + Keys{"name", "per_second"});
    Claim claim{textOf(fields, "name"), readExpectation(fields, table, step.scenario), flagOf(fields, "per_second")};
    Expectation& expected = claim.expectation;
    if (!expected.to) expected.to = step.runTo;
    if (expected.to > step.runTo || expected.from >= step.runTo)
        table.refuse(Text::tr("This expectation looks past the step's run_to."),
                     Text::tr("Make it earlier, or run_to later."));
    if (!claim.name.empty() && step.scenario.panels.size() > 1) required(fields, "panel", table);
    if (!claim.name.empty() && std::ranges::contains(step.claims, claim.name, &Claim::name))
        table.refuse({Text::tr("Two figures are named {0}."), inQuotes(claim.name)}, Text::tr("Rename one."));
    return claim;
}

/// A misspelt figure would reach the class as "{quries}".
void checkFigures(const Field& field, const Step& step) {
    std::vector<std::string_view> names;
    for (const auto& claim : step.claims) {
        if (!claim.name.empty()) names.emplace_back(claim.name);
    }
    const std::string& text = step.explanation;
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const auto name = text.substr(open + 1, text.find('}', open) - open - 1);
        if (std::ranges::contains(names, name)) continue;
        field.refuse({Text::tr("No [[step.expect]] is named {0}."), inQuotes(name)},
                     Text::tr("Add one with that name."));
    }
}

Step readStep(const Field& table, const std::string& source, std::span<const std::string_view> chartRows,
              const std::stop_token& stop) {
    const auto fields =
        table.fields(Keys{"title", "scenario", "panels", "run_to", "speed", "charts", "inspector", "text", "question",
                          "choices", "answer", "explain", "point", "panel", "try", "expect"});
    const auto chartRow = [&](const Field& field) {
        return std::string(
            chartRows[matchName(field.text(), chartRows, Text::tr("Unknown value {0}."), field.place())]);
    };
    Step step;
    step.title = textOf(fields, "title");
    step.scenario = scenarioOf(required(fields, "scenario", table), source, stop);
    step.scenario.expectations.clear();
    if (const auto* panels = findField(fields, "panels")) keepPanels(step.scenario, *panels);
    const auto* runTo = findField(fields, "run_to");
    step.runTo = runTo != nullptr ? momentIn(*runTo, step.scenario) : step.scenario.duration;
    checkWork(step.scenario, step.runTo, table.place());
    const auto* speed = findField(fields, "speed");
    step.speed = speed != nullptr ? speed->as(numberParam("speed", kNoDefault, {0.01, 50}, {})) : 2;
    for (const auto& chart : itemsOf(fields, "charts", chartRows.size())) step.charts.push_back(chartRow(chart));
    step.inspector = flagOf(fields, "inspector");
    step.text = textOf(fields, "text");
    readQuestion(fields, table, step);
    step.explanation = required(fields, "explain", table).text();
    if (const auto* point = findField(fields, "point")) step.point = chartRow(*point);
    step.panel = panelIn(fields, step.scenario);
    step.suggestion = textOf(fields, "try");
    for (const auto& claim : itemsOf(fields, "expect", limits::kExpectations))
        step.claims.push_back(readClaim(claim, step));
    checkFigures(fields.at("explain"), step);
    return step;
}

}  // namespace

Lesson parseLesson(std::string_view text, const std::string& source, std::span<const std::string_view> chartRows,
                   const std::stop_token& stop) {
    const toml::table toml = parseToml(text, source);
    const Field root("lesson", toml, source);
    checkFormat(root, Lesson::kFormat);
    const auto fields = root.fields(Keys{"format", "title", "step"});
    Lesson lesson{source, required(fields, "title", root).name(), {}};
    for (const auto& step : required(fields, "step", root).items(limits::kLessonSteps))
        lesson.steps.push_back(readStep(step, source, chartRows, stop));
    if (lesson.steps.empty()) root.refuse({Text::tr("{0} needs {1}."), "lesson", "[[step]]"});
    return lesson;
}

std::string Findings::fill(std::string text) const {
    for (const auto& [name, figure] : figures) boost::replace_all(text, '{' + name + '}', figure);
    return text;
}

Findings runStep(const Step& step, Scenario scenario, const std::stop_token& stop) {
    scenario.duration = step.runTo;
    scenario.expectations.clear();
    for (const auto& claim : step.claims) scenario.expectations.push_back(claim.expectation);
    const RunResult result = runScenario(scenario, {.threads = allCores(), .stop = stop});
    Findings findings{{}, result.allMet()};
    for (const auto& claim : step.claims) {
        const Expectation& expected = claim.expectation;
        // The learner may have removed its panel.
        const auto verdict = std::ranges::find(result.verdicts, expected, &Verdict::expectation);
        auto value = verdict == result.verdicts.end() ? std::nullopt : verdict->value;
        if (!value) findings.claimsHold = false;
        if (value && claim.perSecond) *value /= toSeconds(expected.to.value_or(step.runTo) - expected.from);
        if (!claim.name.empty()) findings.figures[claim.name] = formatMetric(expected.metric->unit, value);
    }
    return findings;
}

}  // namespace cachestorm
