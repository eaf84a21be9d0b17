#include "ui/session/panel_engine.h"

namespace cachestorm::ui {

Report PanelEngine::carryOut(const Order& order) {
    Report report;
    try {
        run(order, report);
    } catch (const std::exception&) {
        simulation_.reset();
        report.error = std::current_exception();
    }
    return report;
}

void PanelEngine::run(const Order& order, Report& report) {
    if (!simulation_) simulation_.emplace(script_);
    if (order.events) simulation_->replaceFuture(*order.events);

    const Simulation::FrameSink take = [&](const Frame& frame) { reporter_.add(frame, report); };
    const auto deadline = std::chrono::steady_clock::now() + 40ms;
    while (simulation_->now() < order.until && std::chrono::steady_clock::now() < deadline) {
        simulation_->runUntil(std::min(order.until, simulation_->now() + kInterval), take);
    }

    report.reached = simulation_->now();
    if (order.inspect && report.reached == order.until) report.inspection = simulation_->inspect(*order.inspect);
}

}  // namespace cachestorm::ui
