#include "core/analysis/logbook.h"

namespace cachestorm {

void Logbook::note(const Monitor& monitor) {
    for (const auto& alert : monitor.changedAlerts()) {
        if (alert.to) {
            std::ranges::find_last(alerts_, alert.kind, &Alert::kind).front().to = alert.to;
        } else {
            alerts_.push_back(alert);
        }
    }

    const Failure* before = incidents_.empty() || incidents_.back().to ? nullptr : incidents_.back().failure;
    const Failure* failure = monitor.diagnosis().failure;
    if (failure == before) return;
    const Time now = monitor.lastSecond().end();
    if (before != nullptr) incidents_.back().to = now;
    if (failure != nullptr) incidents_.push_back({failure, now, std::nullopt});
}

}  // namespace cachestorm
