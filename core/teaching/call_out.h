#pragma once

#include <set>

#include "core/analysis/failures.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// A generated incident, for a learner on call. Its faults go on or come back, so waiting does not end it.
struct CallOut {
    enum class Level { OneFault, TwoFaults, Misleading };

    static constexpr std::array kCauses{Cause::Penetration, Cause::Breakdown, Cause::Avalanche, Cause::CacheOutage,
                                        Cause::SlowDatabase};

    CallOut(Level level, std::int64_t seed);

    /// The incident with just these defenses on from the page, beside a panel that is left alone.
    [[nodiscard]] Scenario withFix(const Settings& defenses) const;

    /// One panel. Its one expectation is what a fix must reach.
    Scenario scenario;
    std::set<Cause> causes;
    /// When the learner takes over.
    Time pagedAt{};
    /// Switches that meet the goal, if they are flipped then.
    Settings remedy;
};

/// What gives a cause away.
[[nodiscard]] Text tellOf(Cause cause);

}  // namespace cachestorm
