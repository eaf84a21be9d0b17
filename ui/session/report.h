#pragma once

#include "core/analysis/monitor.h"
#include "core/metrics/inspection.h"
#include "ui/session/reading.h"

namespace cachestorm::ui {

/// How a panel stands at the end of an interval. Of the latencies, only the headline figures are kept.
struct Standing {
    Frame total;
    Frame lastSecond;
    Diagnosis diagnosis;
};

/// What an engine has to tell the window.
struct Report {
    struct Interval {
        Reading reading;
        Standing standing;
        std::vector<Alert> changedAlerts;
    };

    Time reached{};
    std::int64_t firstInterval = 0;
    std::vector<Interval> intervals;
    std::optional<Inspection> inspection;
    std::exception_ptr error;
};

/// Turns one panel's frames into reports, on its engine's thread.
class Reporter {
public:
    explicit Reporter(const Settings& settings) : monitor_(settings) {}

    void add(const Frame& frame, Report& report);

private:
    Monitor monitor_;
    Frame total_;
};

}  // namespace cachestorm::ui
