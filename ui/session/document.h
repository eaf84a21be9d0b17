#pragma once

#include "core/scenario/scenario.h"

namespace cachestorm::ui {

/// The open scenario, and what has been done to it by hand. It is a value: edit a copy, `check` it, and keep it or not.
class Document {
public:
    explicit Document(Scenario scenario = {});

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    /// One for each panel. It stays with the panel while others come and go.
    [[nodiscard]] const std::vector<int>& colors() const { return colors_; }
    /// The scenario that replays everything up to `now`.
    [[nodiscard]] Scenario replayable(Time now) const;
    /// Throws `InputError` if a file could not hold it.
    void check() const;
    /// What was done by hand is part of the script from here on.
    void markSaved();

    /// Panels keep their colours by name.
    void replace(Scenario scenario);
    void addEvent(const Event& event) { insertEvent(event, true); }
    /// Without an event, it is removed.
    void replaceEvent(std::size_t index, const std::optional<Event>& event);
    /// Changes what one panel, or the world, starts with.
    void changeStart(std::optional<std::size_t> panel, const Settings& change);
    void setSeed(std::int64_t seed) { scenario_.seed = seed; }
    /// Drops the attacks launched by hand, and makes the switches flipped by hand the starting ones.
    void startOver();

    /// Adds a panel named after `name`. A copy takes its original's settings and switches.
    void addPanel(const std::string& name, std::optional<std::size_t> original);
    /// Throws `InputError`.
    void renamePanel(std::size_t panel, const std::string& name);
    void removePanel(std::size_t panel);

    bool operator==(const Document&) const = default;

private:
    void insertEvent(const Event& event, bool byHand);
    template <class Predicate>
    void eraseEvents(Predicate doomed);
    [[nodiscard]] std::optional<std::size_t> findPanel(std::string_view name) const;
    [[nodiscard]] int unusedColor() const;

    Scenario scenario_;
    /// One for each event.
    std::vector<bool> byHand_;
    std::vector<int> colors_;
};

}  // namespace cachestorm::ui
