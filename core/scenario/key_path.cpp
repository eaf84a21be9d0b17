#include "core/scenario/key_path.h"

#include <cmath>

#include "core/events/event_kind.h"
#include "core/scenario/config.h"
#include "core/scenario/names.h"
#include "core/service/defense_kind.h"

namespace cachestorm {

std::optional<double> KeyPath::number() const {
    if (!value) return std::nullopt;
    if (const auto* count = std::get_if<std::int64_t>(&*value)) return static_cast<double>(*count);
    if (const auto* duration = std::get_if<Duration>(&*value)) return toSeconds(*duration);
    const auto* plain = std::get_if<double>(&*value);
    return plain == nullptr ? std::nullopt : std::optional(*plain);
}

Value KeyPath::valueFor(double number) const {
    if (parameter->type == ValueType::Count) return std::int64_t{std::llround(number)};
    const double scale = std::pow(10, 3 - std::floor(std::log10(std::max(number, 1e-12))));
    const double brief =
        scale < 1 ? std::round(number * scale) * std::round(1 / scale) : std::round(number * scale) / scale;
    if (parameter->type == ValueType::Duration) return scaled(1ns, brief * 1e9 + 0.5);
    return brief;
}

std::vector<KeyPath> keyPathsOf(const Scenario& scenario) {
    std::vector<KeyPath> paths;
    const auto add = [&](const std::string& prefix, const Schema& schema, const Values& values) {
        for (const auto* parameter : schema.parameters)
            paths.push_back({fmt::format("{}.{}", prefix, parameter->key), parameter, values.valueOf(*parameter)});
    };
    for (const auto* section : allSections())
        add(std::string(section->key), *section, scenario.world.section(section->key));
    for (std::size_t event = 0; event < scenario.events.size(); ++event)
        add(fmt::format("event.{}", event + 1), *scenario.events[event].kind, scenario.events[event].values);
    for (std::size_t panel = 0; panel < scenario.panels.size(); ++panel) {
        const Settings settings = scenario.settingsOf(scenario.panels[panel]);
        for (const auto* kind : allDefenses()) {
            const Values* values = settings.defense(kind->key);
            add(fmt::format("panel.{}.{}", panel + 1, kind->key), *kind, values != nullptr ? *values : Values());
        }
        for (const auto* section : allSections()) {
            if (section->perPanel)
                add(fmt::format("panel.{}.{}", panel + 1, section->key), *section, settings.section(section->key));
        }
    }
    return paths;
}

KeyPath findKeyPath(const Scenario& scenario, std::string_view typed) {
    std::string wanted = folded(typed);
    for (std::size_t panel = 0; panel < scenario.panels.size(); ++panel) {
        const std::string byName = "panel." + folded(scenario.panels[panel].name) + '.';
        if (!wanted.starts_with(byName)) continue;
        wanted.replace(0, byName.size(), fmt::format("panel.{}.", panel + 1));
        break;
    }
    const auto paths = keyPathsOf(scenario);
    std::vector<std::string_view> names;
    names.reserve(paths.size());
    for (const auto& each : paths) names.emplace_back(each.path);
    return paths[matchName(wanted, names, Text::tr("Unknown key {0}."), {})];
}

}  // namespace cachestorm
