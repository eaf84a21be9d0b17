#pragma once

#include "core/text.h"
#include "core/whatif/study.h"

namespace cachestorm {

struct DefenseKind;

/// The smallest sets of defenses with which one panel meets its expectations on every seed.
struct Suggestions {
    struct Set {
        std::vector<const DefenseKind*> defenses;
        /// The scenario with that set in the panel, and what its first seed came to.
        Scenario scenario;
        Frame total;

        /// What it cost users in that run.
        [[nodiscard]] Message measuredCost() const;
    };

    static constexpr std::size_t kLargestSet = 3;

    std::string panel;
    /// Empty if none was found.
    std::vector<Set> sets;
};

/// Tries every set up to `kLargestSet`, each defense with the panel's own parameters or else its defaults. Failing
/// that, it thins out the panel's own defenses.
[[nodiscard]] std::vector<Suggestions> suggestDefenses(const Study& study);

}  // namespace cachestorm
