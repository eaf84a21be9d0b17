#pragma once

#include "core/scenario/scenario.h"

namespace cachestorm::ui {

/// The open scenario, and what has been done to it by hand. An edit that a file could not hold throws `InputError`
/// and changes nothing.
class Document {
public:
    explicit Document(Scenario scenario = {});

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] bool modified() const { return scenario_ != saved_; }
    /// The scenario that replays everything up to `now`.
    [[nodiscard]] Scenario replayable(Time now) const;
    /// What was done by hand is part of the script from here on.
    void markSaved();

    void addEvent(const Event& event);
    /// Changes what one panel, or the world, starts with.
    void changeStart(std::optional<std::size_t> panel, const Settings& change);
    void setSeed(std::int64_t seed) { scenario_.seed = seed; }
    /// Drops the attacks launched by hand, and makes the switches flipped by hand the starting ones.
    void startOver();

    /// Appends a panel named after `name`. A copy takes its original's settings and switches.
    void addPanel(const std::string& name, std::optional<std::size_t> original);
    void renamePanel(std::size_t panel, const std::string& name);
    void removePanel(std::size_t panel);

private:
    template <class Edit>
    void tryEdit(Edit edit);
    void insertEvent(const Event& event, bool byHand);
    template <class Predicate>
    void eraseEvents(Predicate doomed);
    [[nodiscard]] std::optional<std::size_t> findPanel(std::string_view name) const;

    Scenario scenario_;
    Scenario saved_;
    /// One for each event.
    std::vector<bool> byHand_;
};

}  // namespace cachestorm::ui
