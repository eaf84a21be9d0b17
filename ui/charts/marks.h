#pragma once

#include <QString>

#include "core/scenario/scenario.h"

namespace cachestorm::ui {

/// An event, as charts and the timeline draw it.
struct Mark {
    Time at;
    /// When its lead ends.
    Time strikes;
    Time end;
    QString label;
    /// What happens at `at`, if it has a lead.
    QString prelude;
    std::optional<std::size_t> panel;
    /// The user's own doing, such as a switch, rather than an attack.
    bool isRemedy;
    /// In the scenario.
    std::size_t event;
};

[[nodiscard]] std::vector<Mark> marksOf(const Scenario& scenario);

}  // namespace cachestorm::ui
