#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

/// Rules that the window's charts and the report's have in common.
namespace cachestorm::drawing {

/// Where the lowest and the highest value are, the earlier first: a line through only these loses no spike. Nothing if
/// all are NaN.
template <class ValueAt>
std::optional<std::pair<std::int64_t, std::int64_t>> extremes(std::int64_t first, std::int64_t end, ValueAt valueAt) {
    while (first < end && std::isnan(valueAt(first))) ++first;
    if (first >= end) return std::nullopt;
    auto lowest = first;
    auto highest = first;
    for (auto index = first + 1; index < end; ++index) {
        if (valueAt(index) < valueAt(lowest)) lowest = index;
        if (valueAt(index) >= valueAt(highest)) highest = index;
    }
    return lowest < highest ? std::pair(lowest, highest) : std::pair(highest, lowest);
}

/// From 0 to 1. Earlier panels' lines are wider, so that lines which coincide all stay visible, in grey print too.
inline double extraWidth(std::size_t panel, std::size_t panels) {
    return static_cast<double>(panels - 1 - panel) / static_cast<double>(panels);
}

}  // namespace cachestorm::drawing
