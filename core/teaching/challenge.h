#pragma once

#include "core/analysis/run.h"

namespace cachestorm {

/// Goals to meet against a series of attacks, within a budget.
struct Challenge {
    struct Result {
        std::vector<Verdict> goals;
        bool withinBudget;

        [[nodiscard]] bool won() const { return withinBudget && std::ranges::all_of(goals, &Verdict::met); }
    };

    /// What progress is kept under.
    std::string key;
    std::string title;
    std::string text;
    std::string hint;
    std::int64_t budget = 0;
    /// Its one panel is a solution, and its expectations are the goals.
    Scenario solved;

    /// With one panel that has these defenses from the start. Nothing else of the settings counts.
    [[nodiscard]] Scenario with(const Settings& defenses) const;
    [[nodiscard]] Result judge(const Settings& defenses, const std::stop_token& stop = {}) const;
};

const std::vector<Challenge>& builtInChallenges();

/// What a defense costs in a challenge. More servers than the default cost more.
[[nodiscard]] std::int64_t priceOf(std::string_view defense, const Values& values = {});
[[nodiscard]] std::int64_t priceOf(const Settings& defenses);

}  // namespace cachestorm
