#include "core/scenario/reader.h"

#include <filesystem>

#include "core/events/event_kind.h"
#include "core/scenario/built_in.h"
#include "core/scenario/config.h"
#include "core/scenario/expectation_reader.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/overrides.h"
#include "core/scenario/size_check.h"
#include "core/scenario/table_reader.h"
#include "core/scenario/toml_file.h"
#include "core/service/defense.h"
#include "core/workload/recorded_traffic.h"

namespace cachestorm {
namespace {

constexpr auto kDefaultPanel = "No defense";
constexpr Range<Duration> kMoments{0s, limits::kDuration};
const auto kDuration = durationParam("duration", kNoDefault, {1ms, limits::kDuration}, {});
const auto kSwitch = flagParam("", false, {});

Values readValues(const Fields& fields, const Schema& schema, const Field& table) {
    Values values;
    for (const auto* parameter : schema.parameters) {
        const Field* field = findField(fields, parameter->key);
        if (field == nullptr && parameter->required()) {
            table.refuse({Text::tr("{0} needs {1}."), schema.key, parameter->key},
                         {Text::tr("Add a line {0} = ..."), parameter->key});
        }
        if (field == nullptr) continue;
        if (auto value = field->value(*parameter)) values.given.emplace(parameter->key, std::move(*value));
    }
    return values;
}

Values readTable(const Field& table, const Schema& schema) {
    return readValues(table.fields(keysOf(schema.parameters)), schema, table);
}

enum class Reach { AllPanels, OnePanel };
enum class When { AtStart, MidRun };

Settings readSettings(const Fields& fields, Reach reach, When when) {
    Settings settings;
    for (const auto* section : allSections()) {
        const Field* field = findField(fields, section->key);
        if (field == nullptr) continue;
        if (reach == Reach::OnePanel && !section->perPanel) {
            field->refuse({Text::tr("{0} cannot differ between panels."), section->key},
                          Text::tr("Give it at the top of the file, or in a set event without a panel."));
        }
        auto values = readTable(*field, *section);
        for (const auto* parameter : section->parameters) {
            if (when == When::AtStart || !parameter->fixed || !values.given.contains(parameter->key)) continue;
            field->peek(parameter->key)
                ->refuse({Text::tr("{0}.{1} cannot change in mid-run."), section->key, parameter->key},
                         Text::tr("Give it at the top of the file."));
        }
        if (!values.given.empty()) settings.sections.emplace(section->key, std::move(values));
    }
    for (const auto* kind : allDefenses()) {
        const Field* field = findField(fields, kind->key);
        if (field == nullptr) continue;
        if (field->node().is_table()) {
            settings.defenses.emplace(kind->key, readTable(*field, *kind));
        } else if (field->as(named(kSwitch, kind->key))) {
            settings.defenses.emplace(kind->key, Values());
        } else if (when == When::MidRun) {
            settings.defenses.emplace(kind->key, std::nullopt);
        }
    }
    return settings;
}

Keys settingsKeys() {
    return keysOf(allSections()) + keysOf(allDefenses());
}

class ScenarioReader {
public:
    Scenario read(const Field& root, const std::filesystem::path& folder,
                  const std::shared_ptr<const RecordedTraffic>& known, const std::stop_token& stop) {
        checkFormat(root, Scenario::kFormat);
        const auto fields =
            root.fields(Keys{"format", "name", "description", "seed", "duration", "event", "panel", "expect"} +
                        keysOf(allSections()));
        if (const auto* name = findField(fields, "name")) scenario_.name = name->name();
        if (const auto* description = findField(fields, "description")) scenario_.description = description->text();
        if (const auto* seed = findField(fields, "seed")) scenario_.seed = seed->as(seedParam());
        if (const auto* duration = findField(fields, "duration")) scenario_.duration = duration->as(kDuration);
        scenario_.world = readSettings(fields, Reach::AllPanels, When::AtStart);
        attachTrace(scenario_.world, folder, known, stop);
        if (scenario_.world.recorded && !fields.contains("duration"))
            scenario_.duration = std::min(scenario_.world.recorded->length(), limits::kDuration);

        for (const auto& panel : itemsOf(fields, "panel", limits::kPanels)) readPanel(panel);
        if (scenario_.panels.empty()) scenario_.panels.push_back({kDefaultPanel, {}});
        for (const auto& event : itemsOf(fields, "event", limits::kEvents)) readEvent(event);
        for (const auto& expectation : itemsOf(fields, "expect", limits::kExpectations))
            scenario_.expectations.push_back(
                readExpectation(expectation.fields(expectationKeys()), expectation, scenario_));

        const auto placeOf = [&](std::string_view key) {
            return (fields.contains(key) ? fields.at(key) : root).place();
        };
        checkRows(scenario_, placeOf("data"));
        checkRates(scenario_, placeOf("traffic"));
        return std::move(scenario_);
    }

private:
    void readPanel(const Field& table) {
        const auto fields = table.fields(Keys{"name"} + settingsKeys());
        const Field* nameField = findField(fields, "name");
        auto name = nameField != nullptr ? nameField->name() : fmt::format("Panel {}", scenario_.panels.size() + 1);
        if (std::ranges::contains(scenario_.panels, folded(name),
                                  [](const Panel& panel) { return folded(panel.name); })) {
            (nameField != nullptr ? *nameField : table)
                .refuse({Text::tr("Two panels are named {0}."), inQuotes(name)}, Text::tr("Rename one."));
        }
        scenario_.panels.push_back({std::move(name), readSettings(fields, Reach::OnePanel, When::AtStart)});
    }

    void readEvent(const Field& table) {
        const auto kindField = table.peek("kind");
        if (!kindField)
            table.refuse({Text::tr("{0} needs {1}."), "event", "kind"}, {Text::tr("Add a line {0} = ..."), "kind"});
        const auto* kind = allEvents()[matchName(kindField->text(), keysOf(allEvents()),
                                                 Text::tr("Unknown kind of event {0}."), kindField->place())];

        Keys keys = Keys{"at", "kind"} + keysOf(kind->parameters);
        if (kind->scope != EventScope::World) keys.emplace_back("panel");
        if (kind->scope == EventScope::Settings) keys.emplace_back("to");
        const auto fields = table.fields(keys);
        Event event{momentIn(required(fields, "at", table), scenario_),
                    kind,
                    readValues(fields, *kind, table),
                    panelIn(fields, scenario_),
                    {}};
        if (kind->scope == EventScope::Settings) {
            event.change = readSettings(required(fields, "to", table).fields(settingsKeys()),
                                        event.panel ? Reach::OnePanel : Reach::AllPanels, When::MidRun);
        }
        scenario_.addEvent(std::move(event));
    }

    Scenario scenario_;
};

}  // namespace

const Param<std::int64_t>& seedParam() {
    static const auto kSeed = countParam(
        "seed", 1, {0, INT64_MAX},
        {.label = Text::tr("Seed"), .help = Text::tr("The same seed always gives the same run."), .fixed = true});
    return kSeed;
}

const Param<Duration>& momentParam() {
    static const auto kAt = durationParam("at", kNoDefault, kMoments, {});
    return kAt;
}

Scenario parseScenario(std::string_view text, const std::string& source, std::span<const std::string> overrides,
                       const std::shared_ptr<const RecordedTraffic>& known, const std::stop_token& stop) {
    toml::table root = parseToml(text, source);
    // So that an override can reach the panel that such a file gets.
    if (!Field("scenario", root, source).peek("panel"))
        root.insert("panel", toml::array{toml::table{{"name", kDefaultPanel}}});
    for (const auto& assignment : overrides) applyOverride(root, assignment);
    return ScenarioReader().read(Field("scenario", root, source), std::filesystem::path(source).parent_path(), known,
                                 stop);
}

std::string scenarioText(const std::string& fileOrName) {
    std::error_code ignored;
    const auto status = std::filesystem::status(fileOrName, ignored);
    const bool looksLikePath = fileOrName.find_first_of("./\\") != std::string::npos;
    if (!looksLikePath && (!exists(status) || is_directory(status))) {
        std::vector<std::string_view> names;
        for (const auto& builtIn : builtInScenarios()) names.push_back(builtIn.name);
        const auto index = matchName(fileOrName, names, Text::tr("There is no file or built-in scenario {0}."), {});
        return std::string(builtInScenarios()[index].text);
    }

    return readText(fileOrName);
}

}  // namespace cachestorm
