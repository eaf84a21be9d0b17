#pragma once

#include "core/analysis/run.h"

namespace cachestorm::testing {

/// Runs a scenario given as text.
RunResult runText(std::string_view toml, const RunOptions& options = {});

/// A metric of a window, by its key. Throws if there is nothing to measure.
double measure(const Frame& window, std::string_view metric);

/// Those that start in this stretch, added up.
Frame sumOf(const std::vector<Frame>& frames, Time from, Time to);

}  // namespace cachestorm::testing
