#pragma once

#include "core/metrics/frame.h"

namespace cachestorm::ui {

/// What a chart can draw.
enum class Signal {
    Load,
    Capacity,
    Queue,
    HitRate,
    Median,
    P99,
    // Shares of real users' outcomes, each including those before it, so that they stack.
    Correct,
    UpToStale,
    UpToDegraded,
    UpToWrong,
    UpToRejected,
    UpToFailed,
    Workers,
    Backlog,
    CacheKeys,
    Expiries,
    Evictions,
    Size
};

/// NaN where there was nothing to measure.
using Signals = EnumArray<Signal, float>;

/// One interval, as small as the window can keep it.
struct Reading {
    /// The interval's own figures, but for the percentiles: over 100 ms they flicker, so they are those of `second`.
    Signals plotted;
    /// The second that ends with the interval.
    Signals second;
};

[[nodiscard]] Reading makeReading(const Frame& interval, const Frame& lastSecond);

}  // namespace cachestorm::ui
