#include "core/scenario/scenario.h"

namespace cachestorm {

const Values& Settings::section(std::string_view key) const {
    static const Values kDefaults;
    const auto found = sections.find(key);
    return found == sections.end() ? kDefaults : found->second;
}

const Values* Settings::defense(std::string_view key) const {
    const auto found = defenses.find(key);
    return found == defenses.end() || !found->second ? nullptr : &*found->second;
}

void Settings::apply(const Settings& change) {
    for (const auto& [section, values] : change.sections) {
        for (const auto& [key, value] : values.given) sections[section].given[key] = value;
    }
    for (const auto& [key, values] : change.defenses) {
        if (values) {
            defenses[key] = values;
        } else {
            defenses.erase(key);
        }
    }
}

Settings Scenario::settingsOf(const Panel& panel, Time time) const {
    Settings settings = world;
    settings.apply(panel.settings);
    for (const auto& event : events) {
        if (event.at >= time) break;
        if (event.reaches(panel.name)) settings.apply(event.change);
    }
    return settings;
}

Script Scenario::scriptOf(const Panel& panel) const {
    Script script{seed, settingsOf(panel), {}};
    for (const auto& event : events) {
        if (event.reaches(panel.name)) script.events.emplace_back(event).panel.reset();
    }
    return script;
}

Time Script::firstDifference(const Script& other) const {
    if (seed != other.seed || settings != other.settings) return -1ns;
    const auto differing = std::ranges::mismatch(events, other.events);
    return std::min(differing.in1 == events.end() ? kNever : differing.in1->at,
                    differing.in2 == other.events.end() ? kNever : differing.in2->at);
}

void Scenario::addEvent(Event event) {
    const auto later = std::ranges::upper_bound(events, event.at, {}, &Event::at);
    events.insert(later, std::move(event));
}

}  // namespace cachestorm
