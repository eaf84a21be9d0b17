#include "core/analysis/diagnoser.h"

namespace cachestorm {
namespace {

/// A sign may lapse for this long without being over.
constexpr Duration kLapse = 1s;
/// What shows this soon after a trigger is its consequence.
constexpr Duration kWake = 3s;
/// Trouble that outlasts its cause by this long is keeping itself going.
constexpr Duration kLongestAftermath = 30s;

/// How long a sign must show. The vaguer it is, the longer a more telling one gets to appear.
Duration confirmation(Cause cause) {
    if (cause == Cause::CacheErrors) return 1s;
    if (isTrigger(cause)) return cause == Cause::SlowDatabase ? 200ms : 0ms;
    return cause <= Cause::ColdCache || isAboutAnswers(cause) ? 300ms : 1s;
}

}  // namespace

void Diagnoser::update(const Signs& signs, const Vitals& vitals, const Baseline& baseline) {
    afterEffects_.note(vitals.congested() || missesAreUp(vitals.second(), baseline), vitals.now());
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
    const bool leavesEffects = *cause_ <= Cause::RetryStorm;
    return leavesEffects && afterEffects_.seenWithin(kLapse) && sign.seenWithin(kLongestAftermath);
}

bool Diagnoser::givesWayTo(Cause other, const Signs& signs) const {
    const Cause cause = *cause_;
    const bool over = !signs.of(cause).seenWithin(kWake);
    // The duplicates of a slow rebuild are slow queries until the last has run.
    if (cause == Cause::Breakdown && other == Cause::SlowDatabase) return false;
    // Popular keys wait longer for a slow database, and so repeat more.
    if (cause == Cause::SlowDatabase && other == Cause::Breakdown) return over;
    if (other < cause) return isTrigger(other) || cause > Cause::Surge || over;
    // Retries that go on when the cause has gone are a failure of their own.
    return over && (isTrigger(other) || other == Cause::RetryStorm);
}

}  // namespace cachestorm
