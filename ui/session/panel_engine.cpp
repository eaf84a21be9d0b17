#include "ui/session/panel_engine.h"

namespace cachestorm::ui {

PanelEngine::Report PanelEngine::carryOut(const Order& order) {
    Report report;
    try {
        run(order, report);
    } catch (const std::exception& error) {
        simulation_.reset();
        report.error = error.what();
    }
    return report;
}

void PanelEngine::run(const Order& order, Report& report) {
    if (!simulation_) {
        simulation_.emplace(scenario_, scenario_.panels[panel_]);
        monitor_.emplace(scenario_.settingsOf(scenario_.panels[panel_]));
    }
    for (const auto& event : order.events) simulation_->addEvent(event);

    const Simulation::FrameSink take = [&](const Frame& frame) {
        total_ += frame;
        monitor_->add(frame);
        report.readings.push_back(makeReading(frame, monitor_->lastSecond()));
        std::ranges::copy(monitor_->changedAlerts(), std::back_inserter(report.changedAlerts));
    };
    const auto deadline = std::chrono::steady_clock::now() + 40ms;
    while (simulation_->now() < order.until && std::chrono::steady_clock::now() < deadline) {
        simulation_->runUntil(std::min(order.until, simulation_->now() + kInterval), take);
    }

    report.reached = simulation_->now();
    if (!report.readings.empty()) report.standing = {total_, monitor_->lastSecond(), monitor_->diagnosis()};
    if (order.inspect && report.reached == order.until) report.inspection = simulation_->inspect(*order.inspect);
}

}  // namespace cachestorm::ui
