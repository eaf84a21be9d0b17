#pragma once

#include "core/analysis/monitor.h"

namespace cachestorm {

/// The time for which one failure was named.
struct Incident {
    const Failure* failure;
    Time from;
    /// Nothing while it lasts.
    std::optional<Time> to;
};

/// Keeps what a monitor reports, in the order in which it began.
class Logbook {
public:
    /// Call it after each frame that the monitor gets.
    void note(const Monitor& monitor);

    [[nodiscard]] const std::vector<Alert>& alerts() const { return alerts_; }
    [[nodiscard]] const std::vector<Incident>& incidents() const { return incidents_; }

private:
    std::vector<Alert> alerts_;
    std::vector<Incident> incidents_;
};

}  // namespace cachestorm
