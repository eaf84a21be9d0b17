#pragma once

#include <chrono>
#include <cstdint>

namespace cachestorm {

using namespace std::chrono_literals;

using Duration = std::chrono::nanoseconds;
/// A moment, counted from the start of the run.
using Time = Duration;
inline constexpr Time kNever = Time::max();

/// Metrics are counted in intervals of this length.
inline constexpr Duration kInterval = 100ms;

using RowId = std::int64_t;
/// Counts a row's changes, its deletion included. The rows that a run starts with have version 1.
using Version = std::uint32_t;

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toMilliseconds(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

/// Saturates at about 30 years, so that a draw from a long tail cannot overflow the clock.
constexpr Duration scaled(Duration duration, double factor) {
    constexpr double kLongest = 1e18;
    const double product = static_cast<double>(duration.count()) * factor;
    return Duration(static_cast<std::int64_t>(product < kLongest ? product : kLongest));
}

constexpr Duration fromSeconds(double seconds) {
    return scaled(1s, seconds);
}

constexpr Time roundUpToInterval(Time time) {
    return (time + kInterval - 1ns) / kInterval * kInterval;
}

}  // namespace cachestorm
