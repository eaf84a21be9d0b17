#pragma once

#include "core/scenario/scenario.h"

namespace cachestorm {

/// A key of a scenario, as `--set` names it, and what it holds.
struct KeyPath {
    std::string path;
    const Parameter* parameter;
    std::optional<Value> value;

    /// Nothing unless it is a quantity. A duration is in seconds.
    [[nodiscard]] std::optional<double> number() const;
    /// A quantity as this key takes it, rounded to a few digits.
    [[nodiscard]] Value valueFor(double number) const;
};

/// Every parameter of the world, the events and the panels, those of defenses that are off included.
[[nodiscard]] std::vector<KeyPath> keyPathsOf(const Scenario& scenario);
/// Throws `InputError`.
[[nodiscard]] KeyPath findKeyPath(const Scenario& scenario, std::string_view typed);

}  // namespace cachestorm
