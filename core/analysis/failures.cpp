#include "core/analysis/failures.h"

#include <utility>

namespace cachestorm {
namespace {

constexpr std::array kFailures{
    Failure{"cache_outage", Text::tr("Redis outage")},
    Failure{"cache_emptied", Text::tr("Cache emptied")},
    Failure{"penetration", Text::tr("Penetration")},
    Failure{"avalanche", Text::tr("Avalanche")},
    Failure{"breakdown", Text::tr("Breakdown")},
    Failure{"slow_database", Text::tr("Slow database")},
    Failure{"cache_errors", Text::tr("Redis errors")},
    Failure{"lock_waits", Text::tr("Waiting for a load")},
    Failure{"surge", Text::tr("Surge")},
    Failure{"cold_cache", Text::tr("Cold cache")},
    Failure{"retry_storm", Text::tr("Retry storm")},
    Failure{"cache_too_small", Text::tr("Cache too small")},
    Failure{"overload", Text::tr("Overload")},
    Failure{"refusals", Text::tr("Users turned away")},
    Failure{"timeouts", Text::tr("Timeouts")},
    Failure{"rows_denied", Text::tr("Rows wrongly denied")},
    Failure{"stale_answers", Text::tr("Stale answers")},
};
static_assert(kFailures.size() == static_cast<std::size_t>(Cause::Size));

}  // namespace

const Failure& failureOf(Cause cause) {
    return kFailures.at(std::to_underlying(cause));
}

}  // namespace cachestorm
