#pragma once

#include <deque>

#include "ui/session/panel_engine.h"

namespace cachestorm::ui {

/// What the window knows of one panel's run. Only the totals reach back further than `kKept`.
class History {
public:
    static constexpr Duration kKept = 1h;

    void add(PanelEngine::Report report);

    [[nodiscard]] Time reached() const { return reached_; }
    /// Intervals are numbered from the start of the run.
    [[nodiscard]] std::int64_t firstInterval() const { return first_; }
    [[nodiscard]] std::int64_t endInterval() const { return first_ + static_cast<std::int64_t>(readings_.size()); }
    /// Null outside those.
    [[nodiscard]] const Reading* reading(std::int64_t interval) const {
        return interval >= first_ && interval < endInterval() ? &readings_[static_cast<std::size_t>(interval - first_)]
                                                              : nullptr;
    }

    [[nodiscard]] const Standing& standing() const { return standing_; }
    [[nodiscard]] const std::deque<Alert>& alerts() const { return alerts_; }
    [[nodiscard]] const Inspection& inspection() const { return inspection_; }

    /// How many there have been.
    [[nodiscard]] std::size_t inspections() const { return inspections_; }

private:
    Time reached_{};
    std::int64_t first_ = 0;
    std::deque<Reading> readings_;
    std::deque<Alert> alerts_;
    Standing standing_;
    Inspection inspection_;
    std::size_t inspections_ = 0;
};

}  // namespace cachestorm::ui
