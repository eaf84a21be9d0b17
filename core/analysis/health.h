#pragma once

#include "core/analysis/streak.h"
#include "core/analysis/vitals.h"

namespace cachestorm {

/// How real users fare. `Strained`: they are served, but slowly or from a database at its limit.
enum class Health { Idle, Healthy, Strained, Degraded, Failing };

/// Health worsens at once and improves only once the improvement has lasted, so that it does not flicker.
class HealthGauge {
public:
    /// A p99 over `slow` is a strain.
    explicit HealthGauge(Duration slow) : slow_(slow) {}

    void update(const Vitals& vitals);
    [[nodiscard]] Health health() const { return health_; }

private:
    [[nodiscard]] Health measure(const Vitals& vitals) const;

    Duration slow_;
    Health health_ = Health::Idle;
    std::array<Streak, static_cast<std::size_t>(Health::Failing) + 1> seen_;
};

}  // namespace cachestorm
