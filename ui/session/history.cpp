#include "ui/session/history.h"

namespace cachestorm::ui {

void History::add(Report report) {
    const auto shownBefore = endInterval();
    recorded_ = std::max(recorded_, report.reached);
    if (report.inspection) {
        inspection_ = std::move(*report.inspection);
        ++inspections_;
    }
    auto number = report.firstInterval;
    for (auto& interval : report.intervals) {
        if (number++ < storedEnd()) continue;
        for (const auto& alert : interval.changedAlerts) alertChanges_.push_back({storedEnd(), alert});
        readings_.push_back(interval.reading);
        standings_.push_back(std::move(interval.standing));
    }
    for (; std::ssize(readings_) > kKept / kInterval; ++first_) {
        readings_.pop_front();
        standings_.pop_front();
    }
    // An alert's beginning goes only together with its end.
    for (auto end = alertChanges_.begin(); end != alertChanges_.end() && end->interval < first_; ++end) {
        if (!end->alert.to) continue;
        const AlertChange last = *end;
        std::erase_if(alertChanges_, [&](const AlertChange& change) {
            return change.alert.kind == last.alert.kind && change.interval <= last.interval;
        });
        break;
    }
    if (endInterval() != shownBefore) revise();
}

void History::truncate(Time time) {
    if (time >= recorded_) return;
    if (time < first_ * kInterval) time = 0s;
    recorded_ = time;
    first_ = std::min(first_, time / kInterval);
    readings_.resize(static_cast<std::size_t>(time / kInterval - first_));
    standings_.resize(readings_.size());
    while (!alertChanges_.empty() && alertChanges_.back().interval >= storedEnd()) alertChanges_.pop_back();
    revise();
}

void History::showUntil(Time time) {
    const auto before = endInterval();
    shownUntil_ = time;
    if (endInterval() != before) revise();
}

const Standing& History::standing() const {
    static const Standing kAtStart;
    return endInterval() == first_ ? kAtStart : standings_[static_cast<std::size_t>(endInterval() - first_ - 1)];
}

void History::revise() {
    // Shared, as one history may take the place of another.
    static std::uint64_t latest = 0;
    revision_ = ++latest;
    alerts_.clear();
    for (const auto& change : alertChanges_) {
        if (change.interval >= endInterval()) break;
        const auto open = std::ranges::find_last(alerts_, change.alert.kind, &Alert::kind).begin();
        if (open != alerts_.end() && !open->to) {
            *open = change.alert;
        } else {
            alerts_.push_back(change.alert);
        }
    }
}

}  // namespace cachestorm::ui
