#pragma once

#include <deque>

#include "ui/session/report.h"

namespace cachestorm::ui {

/// The last hour of one panel's run. It shows the run as it stood at one moment, and keeps what came after.
class History {
public:
    static constexpr Duration kKept = 1h;

    /// Intervals that it has already are passed over, so an engine can replay without blanking the charts.
    void add(Report report);
    /// Forgets all that happened from this moment on.
    void truncate(Time time);
    void showUntil(Time time);

    [[nodiscard]] Time reached() const { return std::min(shownUntil_, recorded_); }
    [[nodiscard]] Time recorded() const { return recorded_; }
    /// Intervals are numbered from the start of the run.
    [[nodiscard]] std::int64_t firstInterval() const { return first_; }
    [[nodiscard]] std::int64_t endInterval() const { return std::clamp(shownUntil_ / kInterval, first_, storedEnd()); }
    /// Null outside those.
    [[nodiscard]] const Reading* reading(std::int64_t interval) const {
        return interval >= first_ && interval < endInterval() ? &readings_[static_cast<std::size_t>(interval - first_)]
                                                              : nullptr;
    }

    [[nodiscard]] const Standing& standing() const;
    [[nodiscard]] const std::vector<Alert>& alerts() const { return alerts_; }
    [[nodiscard]] const Inspection& inspection() const { return inspection_; }

    /// Changes whenever the intervals that are shown do.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// How many there have been.
    [[nodiscard]] std::size_t inspections() const { return inspections_; }

private:
    struct AlertChange {
        std::int64_t interval;
        Alert alert;
    };

    [[nodiscard]] std::int64_t storedEnd() const { return first_ + std::ssize(readings_); }
    void revise();

    Time shownUntil_ = kNever;
    Time recorded_{};
    std::int64_t first_ = 0;
    std::deque<Reading> readings_;
    std::deque<Standing> standings_;
    std::deque<AlertChange> alertChanges_;
    std::vector<Alert> alerts_;
    Inspection inspection_;
    std::size_t inspections_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace cachestorm::ui
