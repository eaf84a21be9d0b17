#include "core/scenario/reader.h"

#include <cerrno>
#include <fstream>

#include "core/events/event_kind.h"
#include "core/metrics/metric.h"
#include "core/scenario/built_in.h"
#include "core/scenario/config.h"
#include "core/scenario/limits.h"
#include "core/scenario/names.h"
#include "core/scenario/overrides.h"
#include "core/scenario/size_check.h"
#include "core/scenario/table_reader.h"
#include "core/scenario/value_text.h"
#include "core/service/defense.h"

namespace cachestorm {
namespace {

using Keys = std::vector<std::string_view>;

constexpr auto kDefaultPanel = "No defense";
constexpr Range<Duration> kMoments{0s, limits::kDuration};
const auto kFormat = countParam("format", kNoDefault, {1, INT32_MAX}, {});
const auto kSeed = countParam("seed", kNoDefault, {0, INT64_MAX}, {});
const auto kDuration = durationParam("duration", kNoDefault, {1ms, limits::kDuration}, {});
const auto kSwitch = flagParam("", false, {});

Keys operator+(Keys left, const Keys& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

/// The same parameter, for messages that must name another key.
template <class T>
Param<T> named(Param<T> parameter, std::string_view key) {
    parameter.key = key;
    return parameter;
}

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
    Scenario read(const Field& root) {
        // First, as a newer file is likely to have keys that this version does not know.
        if (const auto format = root.peek("format"); format && format->as(kFormat) > Scenario::kFormat) {
            format->refuse(Text::tr("This file was written by a newer Cachestorm."),
                           Text::tr("Update the program to open it."));
        }
        const auto fields =
            root.fields(Keys{"format", "name", "description", "seed", "duration", "event", "panel", "expect"} +
                        keysOf(allSections()));
        if (const auto* name = findField(fields, "name")) scenario_.name = name->name(limits::kNameBytes);
        if (const auto* description = findField(fields, "description")) scenario_.description = description->text();
        if (const auto* seed = findField(fields, "seed")) scenario_.seed = seed->as(kSeed);
        if (const auto* duration = findField(fields, "duration")) scenario_.duration = duration->as(kDuration);
        scenario_.world = readSettings(fields, Reach::AllPanels, When::AtStart);

        for (const auto& panel : itemsOf(fields, "panel", limits::kPanels)) readPanel(panel);
        if (scenario_.panels.empty()) scenario_.panels.push_back({kDefaultPanel, {}});
        for (const auto& event : itemsOf(fields, "event", limits::kEvents)) readEvent(event);
        for (const auto& expectation : itemsOf(fields, "expect", limits::kExpectations)) readExpectation(expectation);

        const auto placeOf = [&](std::string_view key) {
            return (fields.contains(key) ? fields.at(key) : root).place();
        };
        checkRows(scenario_, placeOf("data"));
        checkRates(scenario_, placeOf("traffic"));
        return std::move(scenario_);
    }

private:
    static std::vector<Field> itemsOf(const Fields& fields, std::string_view key, std::size_t most) {
        const Field* list = findField(fields, key);
        return list == nullptr ? std::vector<Field>() : list->items(most);
    }

    static const Field& required(const Fields& fields, std::string_view key, const Field& table) {
        if (const Field* field = findField(fields, key)) return *field;
        table.refuse({Text::tr("{0} needs {1}."), table.key(), key}, {Text::tr("Add a line {0} = ..."), key});
    }

    void readPanel(const Field& table) {
        const auto fields = table.fields(Keys{"name"} + settingsKeys());
        const Field* nameField = findField(fields, "name");
        auto name = nameField != nullptr ? nameField->name(limits::kNameBytes)
                                         : fmt::format("Panel {}", scenario_.panels.size() + 1);
        if (std::ranges::find(scenario_.panels, folded(name), [](const Panel& panel) { return folded(panel.name); }) !=
            scenario_.panels.end()) {
            (nameField != nullptr ? *nameField : table)
                .refuse({Text::tr("Two panels are named {0}."), inQuotes(name)}, Text::tr("Rename one."));
        }
        scenario_.panels.push_back({std::move(name), readSettings(fields, Reach::OnePanel, When::AtStart)});
    }

    [[nodiscard]] std::optional<std::string> panelIn(const Fields& fields) const {
        const Field* field = findField(fields, "panel");
        if (field == nullptr) return std::nullopt;
        Keys names;
        for (const auto& panel : scenario_.panels) names.emplace_back(panel.name);
        return std::string(names[matchName(field->text(), names, Text::tr("There is no panel {0}."), field->place())]);
    }

    [[nodiscard]] Time moment(const Field& field) const {
        const Time time = field.as(named(momentParam(), field.key()));
        if (time > scenario_.duration) {
            field.refuse({Text::tr("{0} is {1}, after the run ends at {2}."), field.key(), formatDuration(time),
                          formatDuration(scenario_.duration)},
                         Text::tr("Make it earlier, or the duration longer."));
        }
        return time;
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
        Event event{moment(required(fields, "at", table)), kind, readValues(fields, *kind, table), panelIn(fields), {}};
        if (kind->scope == EventScope::Settings) {
            event.change = readSettings(required(fields, "to", table).fields(settingsKeys()),
                                        event.panel ? Reach::OnePanel : Reach::AllPanels, When::MidRun);
        }
        scenario_.addEvent(std::move(event));
    }

    [[nodiscard]] Time windowEdge(const Field& field, const Metric& metric) const {
        const Time time = moment(field);
        if (time % kInterval != 0s && time != scenario_.duration) {
            field.refuse(
                Text::tr("Metrics are counted in intervals of 100 ms."),
                {Text::tr("Use a multiple of that, such as \"{0}\"."), formatDuration(time / kInterval * kInterval)});
        }
        if (metric.totalOnly && field.key() == "from" && time > 0s) {
            field.refuse({Text::tr("{0} is counted from the start of the run."), metric.key}, Text::tr("Remove it."));
        }
        return time;
    }

    static std::optional<double> bound(const Fields& fields, std::string_view key, const Metric& metric) {
        const Field* field = findField(fields, key);
        if (field == nullptr) return std::nullopt;
        return field->as(metric.unit == MetricUnit::Share ? shareParam(key, 0, {})
                                                          : numberParam(key, 0, {0, 1e18}, {}));
    }

    void readExpectation(const Field& table) {
        const auto fields = table.fields(Keys{"panel", "metric", "from", "to", "min", "max"});
        const Field& name = required(fields, "metric", table);
        const Metric& metric =
            *allMetrics()[matchName(name.text(), keysOf(allMetrics()), Text::tr("Unknown metric {0}."), name.place())];
        Expectation expectation{
            panelIn(fields), &metric, {}, {}, bound(fields, "min", metric), bound(fields, "max", metric)};
        if (const auto* from = findField(fields, "from")) expectation.from = windowEdge(*from, metric);
        if (const auto* to = findField(fields, "to")) expectation.to = windowEdge(*to, metric);

        if (expectation.from >= expectation.to.value_or(scenario_.duration)) {
            table.refuse(Text::tr("This expectation's window is empty."), Text::tr("Make from earlier than to."));
        }
        if (!expectation.min && !expectation.max) {
            table.refuse(Text::tr("This expectation has no bound."), Text::tr("Add min, max or both."));
        }
        if (expectation.min && expectation.max && *expectation.min > *expectation.max) {
            fields.at("min").refuse(Text::tr("min is greater than max."), Text::tr("Swap them."));
        }
        scenario_.expectations.push_back(std::move(expectation));
    }

    Scenario scenario_;
};

void checkLine(std::string_view line, const Place& place) {
    if (line.size() > limits::kLineBytes) {
        throw InputError(place, Text::tr("This line is too long."),
                         {Text::tr("The limit is {0} bytes."), limits::kLineBytes});
    }
    if (line.find('[') != std::string_view::npos && std::ranges::count(line, '.') > limits::kDotsInLineWithList) {
        throw InputError(place, Text::tr("This line has too many dots."),
                         {Text::tr("The limit is {0}."), limits::kDotsInLineWithList});
    }
}

toml::table parseToml(std::string_view text, const std::string& source) {
    if (text.size() > limits::kFileBytes) {
        throw InputError({source}, Text::tr("The file is too large for a scenario."),
                         {Text::tr("The limit is {0} MiB."), limits::kFileBytes >> 20U});
    }
    Place place{source, 1};
    for (std::size_t start = 0; start < text.size(); ++place.line) {
        const auto end = std::min(text.find('\n', start), text.size());
        checkLine(text.substr(start, end - start), place);
        start = end + 1;
    }
    try {
        return toml::parse(text, std::string_view(source));
    } catch (const toml::parse_error& error) {
        throw InputError({source, error.source().begin.line},
                         {Text::tr("This is not valid TOML: {0}."), error.description()},
                         Text::tr("Save the file as UTF-8, give each key once, and put words, durations and "
                                  "percentages in straight quotes: ttl = \"60s\"."));
    }
}

}  // namespace

const Param<Duration>& momentParam() {
    static const auto kAt = durationParam("at", kNoDefault, kMoments, {});
    return kAt;
}

Scenario parseScenario(std::string_view text, const std::string& source, std::span<const std::string> overrides) {
    toml::table root = parseToml(text, source);
    // So that an override can reach the panel that such a file gets.
    if (!Field("scenario", root, source).peek("panel"))
        root.insert("panel", toml::array{toml::table{{"name", kDefaultPanel}}});
    for (const auto& assignment : overrides) applyOverride(root, assignment);
    return ScenarioReader().read(Field("scenario", root, source));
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

    // One byte past the limit is enough to refuse it.
    std::string text(limits::kFileBytes + 1, '\0');
    std::ifstream file(fileOrName, std::ios::binary);
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (!file.is_open() || file.bad()) {
        throw InputError({fileOrName}, {Text::tr("Cannot read the file: {0}."), std::generic_category().message(errno)},
                         Text::tr("Check its name and its permissions."));
    }
    return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

}  // namespace cachestorm
