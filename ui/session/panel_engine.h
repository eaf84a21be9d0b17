#pragma once

#include "core/engine/simulation.h"
#include "ui/session/report.h"

namespace cachestorm::ui {

/// One panel's simulation. It works on a pool thread, one order at a time, and shares nothing with the window.
class PanelEngine {
public:
    struct Order {
        /// All of the panel's events, if those to come have changed.
        std::optional<std::vector<Event>> events;
        Time until{};
        /// The horizon of the inspection, if one is wanted.
        std::optional<Duration> inspect;
    };

    /// Cheap: the work of setting up waits for the first order.
    explicit PanelEngine(Script script) : script_(std::move(script)), reporter_(script_.settings) {}

    /// Stops early after a few hundredths of a second, so that a long replay shows progress and can be abandoned.
    Report carryOut(const Order& order);

private:
    void run(const Order& order, Report& report);

    Script script_;
    std::optional<Simulation> simulation_;
    Reporter reporter_;
};

}  // namespace cachestorm::ui
