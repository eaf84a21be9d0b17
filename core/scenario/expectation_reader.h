#pragma once

#include "core/scenario/scenario.h"
#include "core/scenario/table_reader.h"

namespace cachestorm {

// Fields that refer to a scenario's panels and time. Each throws `InputError`.

const Panel& panelNamed(const Field& field, const Scenario& scenario);
[[nodiscard]] std::optional<std::string> panelIn(const Fields& fields, const Scenario& scenario);
[[nodiscard]] Time momentIn(const Field& field, const Scenario& scenario);

[[nodiscard]] Keys expectationKeys();
[[nodiscard]] Expectation readExpectation(const Fields& fields, const Field& table, const Scenario& scenario);

}  // namespace cachestorm
