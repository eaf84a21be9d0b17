#pragma once

#include "core/engine/simulation.h"

namespace cachestorm::testing {

/// One panel, run to the end of its scenario.
class Trial {
public:
    /// `world` is a scenario without panels, and `panel` the lines of the one to add.
    explicit Trial(std::string_view world, std::string_view panel = {});

    /// Both throw if there is nothing to measure.
    [[nodiscard]] double total(std::string_view metric) const { return during(0s, kNever, metric); }
    [[nodiscard]] double during(Time from, Time to, std::string_view metric) const;

    [[nodiscard]] Inspection inspect(Duration horizon = 60s) const { return simulation_.inspect(horizon); }

private:
    explicit Trial(const Scenario& scenario);

    Simulation simulation_;
    std::vector<Frame> frames_;
};

}  // namespace cachestorm::testing
