#pragma once

#include <cstddef>

#include "core/units.h"

/// The sizes past which input is refused. docs/scenarios.md states them for users.
namespace cachestorm::limits {

inline constexpr std::size_t kFileBytes = 4U << 20U;
/// toml++ recurses once for each part of a dotted key, so an unbounded line could overflow the stack.
inline constexpr std::size_t kLineBytes = 10'000;
/// A list goes on over many lines, and so lets the depths of their keys add up.
inline constexpr std::ptrdiff_t kDotsInLineWithList = 200;
inline constexpr std::size_t kNameBytes = 200;
inline constexpr std::size_t kPanels = 32;
inline constexpr std::size_t kEvents = 10'000;
inline constexpr std::size_t kExpectations = 1'000;

inline constexpr std::size_t kLessonSteps = 100;
inline constexpr std::int64_t kRows = 20'000'000;
inline constexpr std::int64_t kRowsInAllPanels = 60'000'000;
inline constexpr RowId kLargestId = 999'999'999'999'999;
inline constexpr double kRate = 10'000'000;
inline constexpr Duration kDuration = 8760h;
/// Requests that all panels together may have waiting for their clients' timeouts.
inline constexpr double kRequestsInFlight = 100e6;

/// For one call of `run` or `screenshot`, over all panels.
inline constexpr double kRequestsPerRun = 20e9;
inline constexpr std::int64_t kSeriesRows = 1'000'000;

inline constexpr std::size_t kTraceLineBytes = 1U << 20U;
inline constexpr std::size_t kLinesInCell = 20;
inline constexpr std::size_t kSweepPoints = 10'000;
inline constexpr std::int64_t kSweepRows = 1'000'000;
inline constexpr std::int64_t kSeeds = 1'000;

inline constexpr std::size_t kLivePanels = 8;
inline constexpr std::int64_t kLiveShards = 16;
/// Over all panels.
inline constexpr std::int64_t kLiveRows = 5'000'000;
inline constexpr std::int64_t kRowsOnNamedRedis = 1'000'000;
/// A live run that falls this far behind the clock says so, and this far, it ends.
inline constexpr Duration kNoticeableLag = 50ms;
inline constexpr Duration kHopelessLag = 5s;
/// A check-up stops sampling at either.
inline constexpr std::size_t kSampledKeys = 100'000;
inline constexpr Duration kSamplingTime = 20s;

}  // namespace cachestorm::limits
