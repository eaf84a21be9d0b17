#pragma once

#include <optional>
#include <vector>

#include "core/metrics/frame.h"
#include "core/scenario/scenario.h"

namespace cachestorm {

/// How real users fare. `Strained`: they are served, but slowly or from a database at its limit.
enum class Health { Idle, Healthy, Strained, Degraded, Failing };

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

/// A named failure.
struct Failure {
    std::string_view key;
    Text label;
};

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
    [[nodiscard]] const Frame& lastSecond() const;
    [[nodiscard]] const Diagnosis& diagnosis() const;
    /// The alerts that fired or ended with the last frame.
    [[nodiscard]] const std::vector<Alert>& changedAlerts() const;
};

}  // namespace cachestorm
