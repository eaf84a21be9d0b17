#pragma once

#include <optional>
#include <vector>

#include "core/analysis/alerts.h"
#include "core/analysis/diagnoser.h"
#include "core/analysis/health.h"
#include "core/metrics/frame.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

struct Diagnosis {
    Health health = Health::Idle;
    /// Null if nothing is wrong.
    const Failure* failure = nullptr;
    /// What is happening, in one short sentence with measured figures.
    Message sentence;
};

/// Watches one panel's frames as an operator would. It is told nothing of events or defenses.
class Monitor {
public:
    /// Takes the alert thresholds from these settings.
    explicit Monitor(const Settings& settings);

    /// Frames come in order.
    void add(const Frame& frame);

    /// The last ten frames added up, or as many as there have been.
    [[nodiscard]] const Frame& lastSecond() const { return vitals_.second(); }
    [[nodiscard]] const Diagnosis& diagnosis() const { return diagnosis_; }
    /// The alerts that fired or ended with the last frame.
    [[nodiscard]] const std::vector<Alert>& changedAlerts() const { return alerts_.changed(); }

private:
    void publish();

    Vitals vitals_;
    Baseline baseline_;
    AlertWatch alerts_;
    HealthGauge health_;
    Signs signs_;
    Diagnoser diagnoser_;
    Diagnosis diagnosis_;
    std::optional<Time> wordedAt_;
};

}  // namespace cachestorm
