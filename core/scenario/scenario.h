#pragma once

#include <memory>

#include "core/scenario/parameter.h"

namespace cachestorm {

struct EventKind;
struct Metric;
class RecordedTraffic;

/// Sections and defenses as a user gave them: for the world, for one panel, or as a change in mid-run.
struct Settings {
    std::map<std::string, Values, std::less<>> sections;
    /// Without values, the defense is switched off.
    std::map<std::string, std::optional<Values>, std::less<>> defenses;
    /// What `traffic.trace` holds. Only the world has it.
    std::shared_ptr<const RecordedTraffic> recorded = {};

    [[nodiscard]] const Values& section(std::string_view key) const;
    /// Null while it is off.
    [[nodiscard]] const Values* defense(std::string_view key) const;
    /// Sections change key by key; a defense is replaced whole.
    void apply(const Settings& change);

    bool operator==(const Settings&) const = default;
};

struct Event {
    Time at{};
    const EventKind* kind = nullptr;
    Values values;
    /// Without one, the event reaches every panel.
    std::optional<std::string> panel;
    /// What a `set` event changes.
    Settings change;

    [[nodiscard]] bool reaches(std::string_view panelName) const { return !panel || *panel == panelName; }
    bool operator==(const Event&) const = default;
};

struct Panel {
    std::string name;
    Settings settings;

    bool operator==(const Panel&) const = default;
};

struct Expectation {
    /// Without one, every panel must meet it.
    std::optional<std::string> panel;
    const Metric* metric = nullptr;
    Time from{};
    /// Without one, until the end of the run.
    std::optional<Time> to;
    std::optional<double> min;
    std::optional<double> max;

    [[nodiscard]] bool concerns(std::string_view panelName) const { return !panel || *panel == panelName; }
    bool operator==(const Expectation&) const = default;
};

/// Everything that decides one panel's numbers.
struct Script {
    std::int64_t seed = 0;
    Settings settings;
    /// Those that reach it, without its name.
    std::vector<Event> events;

    /// The two run alike before this moment. It is negative if they start differently.
    [[nodiscard]] Time firstDifference(const Script& other) const;
};

/// Everything that decides a run's numbers.
struct Scenario {
    static constexpr std::int64_t kFormat = 1;

    std::string name = "Untitled";
    std::string description;
    std::int64_t seed = 1;
    Duration duration = 60s;
    Settings world;
    /// In order of time.
    std::vector<Event> events;
    std::vector<Panel> panels;
    std::vector<Expectation> expectations;

    /// What a panel runs with just before `time`, or from the start.
    [[nodiscard]] Settings settingsOf(const Panel& panel, Time time = {}) const;
    /// The same for the world, which is what a panel without settings of its own runs with.
    [[nodiscard]] Settings worldAt(Time time) const { return settingsOf({}, time); }
    [[nodiscard]] Script scriptOf(const Panel& panel) const;
    /// True for no name too, which stands for every panel.
    [[nodiscard]] bool hasPanel(const std::optional<std::string>& panel) const {
        return !panel || std::ranges::contains(panels, *panel, &Panel::name);
    }
    /// After the events that are there already for the same moment.
    void addEvent(Event event);

    bool operator==(const Scenario&) const = default;
};

}  // namespace cachestorm
