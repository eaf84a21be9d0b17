#pragma once

#include "core/analysis/run.h"

namespace cachestorm {

/// The three questions of a drill, answered for one panel.
struct DrillAnswers {
    struct Answer {
        bool good;
        Message sentence;
    };

    static constexpr double kSafeLevel = 0.7;
    static constexpr Duration kInTime = 5s;

    /// Needs the series.
    DrillAnswers(const Scenario& scenario, const PanelResult& panel);

    Answer databaseSafe;
    Answer alertInTime;
    Answer fallbackTookOver;
};

}  // namespace cachestorm
