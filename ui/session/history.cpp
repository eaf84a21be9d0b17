#include "ui/session/history.h"

namespace cachestorm::ui {

void History::add(PanelEngine::Report report) {
    reached_ = report.reached;
    if (report.standing) standing_ = std::move(*report.standing);
    if (report.inspection) {
        inspection_ = std::move(*report.inspection);
        ++inspections_;
    }

    readings_.insert(readings_.end(), report.readings.begin(), report.readings.end());
    for (; std::ssize(readings_) > kKept / kInterval; ++first_) readings_.pop_front();

    for (const auto& alert : report.changedAlerts) {
        const auto open = std::find_if(alerts_.rbegin(), alerts_.rend(),
                                       [&](const Alert& known) { return known.kind == alert.kind; });
        if (open != alerts_.rend() && !open->to) {
            *open = alert;
        } else {
            alerts_.push_back(alert);
        }
    }
    std::erase_if(alerts_, [&](const Alert& alert) { return alert.to && *alert.to < reached_ - kKept; });
}

}  // namespace cachestorm::ui
