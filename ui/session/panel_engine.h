#pragma once

#include "core/analysis/monitor.h"
#include "core/engine/simulation.h"
#include "ui/session/reading.h"

namespace cachestorm::ui {

/// How a panel stands at the end of its last whole interval.
struct Standing {
    Frame total;
    Frame lastSecond;
    Diagnosis diagnosis;
};

/// One panel's simulation. It works on a pool thread, one order at a time, and shares nothing with the window.
class PanelEngine {
public:
    struct Order {
        std::vector<Event> events;
        Time until{};
        /// The horizon of the inspection, if one is wanted.
        std::optional<Duration> inspect;
    };

    struct Report {
        Time reached{};
        std::vector<Reading> readings;
        std::vector<Alert> changedAlerts;
        std::optional<Standing> standing;
        std::optional<Inspection> inspection;
        std::optional<std::string> error;
    };

    /// Cheap: the work of setting up waits for the first order.
    PanelEngine(Scenario scenario, std::size_t panel) : scenario_(std::move(scenario)), panel_(panel) {}

    /// Stops early after a few hundredths of a second, so that a long replay shows progress and can be abandoned.
    Report carryOut(const Order& order);

private:
    void run(const Order& order, Report& report);

    Scenario scenario_;
    std::size_t panel_;
    std::optional<Simulation> simulation_;
    std::optional<Monitor> monitor_;
    Frame total_;
};

}  // namespace cachestorm::ui
