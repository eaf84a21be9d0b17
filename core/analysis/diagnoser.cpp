#include "core/analysis/diagnoser.h"

namespace cachestorm {
namespace {

/// A sign may lapse for this long without being over.
constexpr Duration kLapse = 1s;
/// Just under a second, as a burst in one frame shows in the last second for no longer.
constexpr Duration kProofInAJam = 800ms;
/// What shows this soon after a trigger is its consequence.
constexpr Duration kWake = 3s;
/// Retries that go on this long after the cause are a failure of their own.
constexpr Duration kRetriesTakeOver = 10s;
/// Trouble that outlasts its cause by this long is keeping itself going.
constexpr Duration kLongestJam = 30s;
/// More misses that do no harm, and last this long, are how things are now.
constexpr Duration kLongestRefill = 15s;

/// How long a sign must show. The vaguer it is, the longer a more telling one gets to appear.
Duration confirmation(Cause cause) {
    if (cause == Cause::CacheErrors) return 1s;
    // Now and then a hot key loses the race between a fill and a write, and the next write mends it.
    if (cause == Cause::StaleAnswers) return 3s;
    if (isTrigger(cause)) return cause == Cause::SlowDatabase ? 200ms : 0ms;
    return cause <= Cause::ColdCache || cause == Cause::RowsDenied ? 300ms : 1s;
}

}  // namespace

void Diagnoser::update(const Signs& signs, const Vitals& vitals, const Baseline& baseline) {
    congestion_.note(vitals.congested(), vitals.now());
    moreMisses_.note(missesAreUp(vitals.second(), baseline), vitals.now());
    if (cause_ && !lingers(signs)) cause_.reset();
    for (std::size_t index = 0; index < static_cast<std::size_t>(Cause::Size); ++index) {
        const auto other = static_cast<Cause>(index);
        if (!signs.of(other).heldFor(confirmation(other)) || (cause_ && !givesWayTo(other, signs))) continue;
        cause_ = other;
        return;
    }
}

bool Diagnoser::lingers(const Signs& signs) const {
    const Streak& sign = signs.of(*cause_);
    if (sign.seenWithin(kLapse)) return true;
    if (*cause_ > Cause::RetryStorm) return false;
    return (congestion_.seenWithin(kLapse) && sign.seenWithin(kLongestJam)) ||
           (moreMisses_.seenWithin(kLapse) && sign.seenWithin(kLongestRefill));
}

bool Diagnoser::givesWayTo(Cause other, const Signs& signs) const {
    const Cause cause = *cause_;
    const bool over = !signs.of(cause).seenWithin(kWake);
    // A queue that drains upsets every ratio for a moment.
    const bool wellUnderWay = signs.of(cause).heldFor(kLapse) || !signs.of(cause).holds();
    const bool byRatios = other == Cause::Penetration || other == Cause::Avalanche;
    if (byRatios && wellUnderWay && congestion_.seenWithin(kLapse) && !signs.of(other).heldFor(kProofInAJam))
        return false;
    // Repeats that began in the wake of another cause belong to it, however long they last.
    if (other == Cause::Breakdown && cause < other && signs.of(other).heldFor(kLapse)) return false;
    // The duplicates of a slow rebuild are slow queries until the last has run.
    if (cause == Cause::Breakdown && other == Cause::SlowDatabase) return false;
    // Popular keys wait longer for a slow database, and so repeat more.
    if (cause == Cause::SlowDatabase && other == Cause::Breakdown) return over;
    if (other < cause) return isTrigger(other) || cause > Cause::RetryStorm || over;
    if (other == Cause::RetryStorm) return !signs.of(cause).seenWithin(kRetriesTakeOver);
    return over && isTrigger(other);
}

}  // namespace cachestorm
