#pragma once

#include "core/analysis/signs.h"

namespace cachestorm {

/// A share from which something is worth the one line there is.
inline constexpr double kWorthSaying = 0.05;

/// What a sentence may draw on.
struct Evidence {
    const Vitals& vitals;
    const Baseline& baseline;
    const Signs& signs;
};

/// What a failure is doing, or what it has left behind.
[[nodiscard]] Message explainFailure(Cause cause, const Evidence& evidence);
/// With no failure to name: what the panel withstands, or how it runs.
[[nodiscard]] Message explainCalm(const Evidence& evidence);

}  // namespace cachestorm
