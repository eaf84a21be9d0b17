#pragma once

#include <string_view>

#include "core/metrics/frame.h"
#include "core/text.h"

namespace cachestorm {

/// A named failure.
struct Failure {
    std::string_view key;
    Text label;
};

/// In order of precedence: each can bring about the signs of those after it.
enum class Cause {
    // Triggers, which have signs of their own.
    CacheOutage,
    CacheEmptied,
    Penetration,
    Avalanche,
    Breakdown,
    SlowDatabase,
    CacheErrors,
    // What is left when there is trouble without a trigger.
    LockWaits,
    Surge,
    ColdCache,
    RetryStorm,
    CacheTooSmall,
    Overload,
    Refusals,
    Timeouts,
    // Bad answers from a service that is otherwise well.
    RowsDenied,
    StaleAnswers,
    Size
};

constexpr bool isTrigger(Cause cause) {
    return cause < Cause::LockWaits;
}

constexpr bool isAboutAnswers(Cause cause) {
    return cause >= Cause::RowsDenied;
}

[[nodiscard]] const Failure& failureOf(Cause cause);

}  // namespace cachestorm
