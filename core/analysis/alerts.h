#pragma once

#include "core/analysis/baseline.h"
#include "core/analysis/streak.h"
#include "core/analysis/vitals.h"
#include "core/scenario/config.h"

namespace cachestorm {

struct AlertKind {
    std::string_view key;
    Text label;
    bool critical;
};

struct Alert {
    const AlertKind* kind;
    /// When it fired, its holding time having passed.
    Time from;
    /// Nothing while it lasts.
    std::optional<Time> to;
};

/// Fires and ends one panel's alerts.
class AlertWatch {
public:
    explicit AlertWatch(const AlertConfig& config);

    void update(const Vitals& vitals, const Baseline& baseline);
    /// Those that fired or ended with the last update.
    [[nodiscard]] const std::vector<Alert>& changed() const { return changed_; }

private:
    struct State {
        Streak condition;
        std::optional<Time> firedAt;
    };

    AlertConfig config_;
    std::vector<State> states_;
    std::vector<Alert> changed_;
};

/// Whether keys expire at more than `factor` times their usual pace, in numbers that matter.
[[nodiscard]] bool expiryBurst(const Frame& window, const Baseline& baseline, double factor);

}  // namespace cachestorm
