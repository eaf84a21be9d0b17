#pragma once

#include "core/analysis/signs.h"

namespace cachestorm {

/// Picks the cause among the signs, and keeps it while its after-effects last.
class Diagnoser {
public:
    void update(const Signs& signs, const Vitals& vitals, const Baseline& baseline);
    [[nodiscard]] std::optional<Cause> cause() const { return cause_; }

private:
    [[nodiscard]] bool lingers(const Signs& signs) const;
    [[nodiscard]] bool givesWayTo(Cause other, const Signs& signs) const;

    std::optional<Cause> cause_;
    Streak congestion_;
    Streak moreMisses_;
};

}  // namespace cachestorm
