#pragma once

#include "core/metrics/frame.h"

namespace cachestorm {

/// What is usual for one panel, learned from its calm seconds.
class Baseline {
public:
    /// Call it after each frame. `calm`: nothing is wrong at this moment.
    void add(const Frame& lastSecond, bool calm);

    /// Until it is, every figure is 0.
    [[nodiscard]] bool known() const { return seconds_ > 0; }
    /// Per second.
    [[nodiscard]] double rate(Counter counter) const { return rates_[counter]; }
    [[nodiscard]] double databaseLoad() const { return rate(Counter::DbQueries) + rate(Counter::DbWrites); }
    [[nodiscard]] double missShare() const;
    /// The most that the usual load can be, given how few queries it was learned from.
    [[nodiscard]] double highestLoad() const;
    /// These three are as in `readings`.
    [[nodiscard]] double distinctLoad() const { return databaseLoad() - rate(Counter::DbRepeated); }
    [[nodiscard]] double emptyShare() const;
    [[nodiscard]] double absentShare() const;
    /// How many keys would usually expire in a window with this much traffic.
    [[nodiscard]] double expiriesIn(const Frame& window) const;
    /// By how much the usual counts grow with this window's traffic: at least 1.
    [[nodiscard]] double trafficFactor(const Frame& window) const;
    /// The window's request rate over the usual one. Nothing if there usually is no traffic.
    [[nodiscard]] std::optional<double> timesTheUsual(const Frame& window) const;
    /// Nothing until enough queries have been timed.
    [[nodiscard]] std::optional<Duration> queryTime() const;

private:
    [[nodiscard]] bool resembles(const Frame& second) const;
    void learn(const Frame& second);

    EnumArray<Counter, double> rates_{};
    double querySeconds_ = 0;
    int seconds_ = 0;
    int unusualSeconds_ = 0;
    Time secondEnds_ = 1s;
    bool disturbed_ = false;
    /// Learned only if the next second is calm too, as trouble begins before it is noticed.
    std::optional<Frame> candidate_;
};

}  // namespace cachestorm
