#pragma once

#include "core/analysis/run.h"

namespace cachestorm {

/// Adds one panel's frames up as they come, so that a long run keeps none of them. The scenario must outlive it.
class Tally {
public:
    static std::vector<Tally> forPanels(const Scenario& scenario, bool keepSeries);
    static RunResult collect(const Scenario& scenario, std::vector<Tally> tallies);

    void add(const Frame& frame);

private:
    using Span = std::pair<Time, Time>;

    Tally(const Scenario& scenario, const Panel& panel, bool keepSeries);

    [[nodiscard]] static Span spanOf(const Expectation& expectation) {
        return {expectation.from, expectation.to.value_or(kNever)};
    }

    PanelResult result_;
    std::map<Span, Frame> windows_;
    Monitor monitor_;
    Logbook logbook_;
};

}  // namespace cachestorm
