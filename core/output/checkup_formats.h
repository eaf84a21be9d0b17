#pragma once

#include <ostream>

#include "core/live/checkup.h"

namespace cachestorm {

/// What was looked at, in a sentence or two each.
[[nodiscard]] std::vector<Message> summaryOf(const Checkup& checkup);
/// The summary, the histogram as rows of bars, and the warnings.
void writeText(std::ostream& out, const Checkup& checkup);
void writeJson(std::ostream& out, const Checkup& checkup);
/// A scenario file with that expiry profile, whose comments say what was measured and what is a guess.
[[nodiscard]] std::string scenarioFrom(const Checkup& checkup);

}  // namespace cachestorm
