#include "core/analysis/signs.h"

#include "core/analysis/alerts.h"
#include "core/analysis/readings.h"

namespace cachestorm {
namespace {

using namespace readings;

/// Fewer events than this prove nothing.
constexpr double kFewest = 10;
constexpr double kMost = 0.5;
/// Times the baseline.
constexpr double kRaised = 1.5;
/// Under this share of its time in use, the database is not what requests wait for.
constexpr double kRoomToSpare = 0.8;

bool manyQueriesFindNothing(const Vitals& vitals, const Baseline& baseline) {
    constexpr double kEmptyShare = 0.25;
    constexpr double kMoreAbsent = 0.03;
    const Frame& second = vitals.second();
    if (second.count(Counter::DbEmpty) < kFewest || emptyShare(second) < kEmptyShare) return false;
    if (!baseline.known()) return vitals.congested() && emptyShare(second) >= kMost;
    const double usual = kRaised * baseline.absentShare() + (vitals.congested() ? kRealShare : kMoreAbsent);
    return clearlyAbove(absentShare(second) * handled(second), usual * handled(second));
}

bool queriesAreSlow(const Vitals& vitals, const Baseline& baseline) {
    // Query times scatter about as widely as their mean, so a mean of n is uncertain by 1 / √n.
    constexpr double kDeviations = 5;
    constexpr double kMostFrames = 0.7;
    constexpr int kFewestFrames = 4;
    const auto usual = baseline.queryTime();
    if (!usual) return false;
    const Frame& second = vitals.second();
    const double queries = std::max(second.count(Counter::DbFinished), 1.0);
    const double limit = toSeconds(*usual) * (kRaised + kDeviations / std::sqrt(queries));
    // Time in use also counts the queries that are too slow to have finished.
    if (second.busyConnectionSeconds / queries < limit) return false;
    if (vitals.databaseSaturated()) return true;

    // One slow rebuild raises the mean too, but only in the frame in which it ends.
    int timed = 0;
    int slow = 0;
    for (const auto& frame : vitals.frames()) {
        if (frame.counts[Counter::DbFinished] > 0) ++timed;
        if (queryTime(frame) > scaled(*usual, kRaised)) ++slow;
    }
    return slow >= kFewestFrames && slow >= kMostFrames * timed;
}

/// Under logical expiry no key is removed: a batch shows as old values served and as the queries that refresh them.
bool manyRefreshes(const Frame& second, const Baseline& baseline) {
    const auto doubled = [&](Counter counter, double count) {
        return clearlyAbove(count, 2 * baseline.rate(counter) * baseline.trafficFactor(second));
    };
    const double distinctQueries = second.rate(Counter::DbQueries) - second.rate(Counter::DbRepeated);
    return baseline.known() && doubled(Counter::ExpiredServed, second.rate(Counter::ExpiredServed)) &&
           doubled(Counter::DbQueries, distinctQueries - second.rate(Counter::CacheMisses));
}

}  // namespace

bool trafficIsUp(const Frame& second, const Baseline& baseline) {
    constexpr double kMoreTraffic = 1.25;
    return baseline.known() &&
           clearlyAbove(second.rate(Counter::Requests), kMoreTraffic * baseline.rate(Counter::Requests));
}

bool missesAreUp(const Frame& window, const Baseline& baseline) {
    constexpr double kMoreMisses = 0.04;
    const double usual = baseline.missShare();
    const double limit = std::min(kRaised * usual + kMoreMisses, std::midpoint(usual, 1.0));
    return baseline.known() && clearlyAbove(window.count(Counter::CacheMisses), limit * lookups(window));
}

void Signs::update(const Vitals& vitals, const Baseline& baseline, bool strained) {
    watchWaiters(vitals);
    watchRedis(vitals);
    watchKeys(vitals);
    watchExpiries(vitals, baseline);
    watchRepeats(vitals);
    signs_[Cause::Penetration].note(manyQueriesFindNothing(vitals, baseline), vitals.now());
    signs_[Cause::SlowDatabase].note(queriesAreSlow(vitals, baseline), vitals.now());
    watchTheRest(vitals, baseline, strained);
}

void Signs::watchWaiters(const Vitals& vitals) {
    // A wait is counted when it begins, and may then last for seconds.
    constexpr Duration kMemory = 2s;
    const auto many = [](const Frame& window) {
        const double waits = window.count(Counter::LoadWaits);
        return waits >= 2 * kFewest && waits >= kMost * window.count(Counter::CacheMisses);
    };
    manyWait_.note(many(vitals.recent()) || many(vitals.second()), vitals.now());
    if (manyWait_.holds()) waiters_ = std::max(waiters_, vitals.second().count(Counter::LoadWaits));
    if (!manyWait_.seenWithin(kMemory)) waiters_ = 0;
}

void Signs::watchRedis(const Vitals& vitals) {
    constexpr double kFewestErrors = 3;
    const Time now = vitals.now();
    const Frame& recent = vitals.recent();
    const Frame& second = vitals.second();

    // A hang gives no error before the timeout. Until then, requests vanish with nothing else to wait for.
    const bool vanish = attempts(recent) - finished(recent) >= kFewest || vitals.workersFull();
    const bool otherWaits = busy(recent) >= kMost || recent.peaks[Level::DbQueue] > 0 || waiters_ > 0;
    silent_.note(redisLookups(recent) == 0 && (silent_.holds() ? vitals.inFlight() > 0 : vanish && !otherWaits), now);

    const double errors = second.count(Counter::CacheErrors);
    const bool began = !errors_.seenWithin(1s);
    errors_.note(errors >= std::max(kFewestErrors, kRealShare * redisLookups(second)), now);
    if (errors == 0 && lookups(second) > 0) missShareBeforeErrors_ = missShare(second);
    if (errors_.holds() && (began || !errors_.heldFor(1s))) {
        const double moreMisses = second.count(Counter::CacheMisses) - missShareBeforeErrors_ * lookups(second);
        readsFail_ = moreMisses >= kMost * errors;
    }
    noHits_.note(errors_.holds() && redisHits(recent) == 0, now);
    const bool down = errors_.holds() && (readsFail_ || noHits_.seenWithin(1s));
    signs_[Cause::CacheOutage].note(silent_.holds() || down, now);
    signs_[Cause::CacheErrors].note(errors_.holds() && !down, now);
}

void Signs::watchKeys(const Vitals& vitals) {
    constexpr double kShareLost = 0.5;
    const Frame& latest = vitals.latest();
    const double keys = latest.peaks[Level::CacheKeys];
    const double explained =
        latest.count(Counter::ExpiredKeys) + latest.count(Counter::EvictedKeys) + latest.count(Counter::DbWrites);
    // A flushed cache that is small refills within the frame, but only as fast as queries finish.
    const double kept = std::max(keys - latest.count(Counter::DbFinished), 0.0);
    const double lost = keysBefore_ - kept - explained;
    keysVanished_.note(lost >= std::max(2 * kFewest, kShareLost * keysBefore_) && keys < keysBefore_, vitals.now());
    keysBefore_ = keys;
    if (latest.start == 0s) startedEmpty_ = kept < kFewest + latest.count(Counter::CacheMisses);

    // A Redis that has died has lost its keys too.
    const bool answers = redisLookups(latest) > 0 && latest.counts[Counter::CacheErrors] == 0;
    signs_[Cause::CacheEmptied].note(keysVanished_.seenWithin(1s) && answers, vitals.now());
}

void Signs::watchExpiries(const Vitals& vitals, const Baseline& baseline) {
    constexpr double kBurst = 2;
    constexpr double kShareAtOnce = 0.2;
    const Frame& second = vitals.second();
    const double expired = second.count(Counter::ExpiredKeys);
    // Keys that nobody reads, such as old null markers, may expire without harm.
    const bool missed = baseline.known() ? missesAreUp(second, baseline) || missesAreUp(vitals.recent(), baseline)
                                         : missShare(vitals.recent()) >= kMost;
    const bool burst = missed && expiryBurst(second, baseline, kBurst);
    // Spread out, and with a database that keeps up, it is no failure.
    const bool harmful = vitals.congested() || expired >= kShareAtOnce * second.peaks[Level::CacheKeys] ||
                         missShare(vitals.recent()) >= kMost;
    Streak& sign = signs_[Cause::Avalanche];
    if (!sign.seenWithin(1s)) expiredInBurst_ = 0;
    sign.note((burst && harmful) || (vitals.congested() && manyRefreshes(second, baseline)), vitals.now());
    if (burst) expiredInBurst_ = std::max(expiredInBurst_, expired);
}

void Signs::watchRepeats(const Vitals& vitals) {
    // A popular key repeats a few queries whenever it expires, and that is no stampede.
    constexpr double kFewestReaders = 30;
    const Frame& recent = vitals.recent();
    const double readers =
        repeatedShare(recent) * std::max(recent.count(Counter::CacheMisses), recent.count(Counter::DbQueries));
    const bool repeats =
        recent.count(Counter::DbRepeated) >= kFewest && repeatedShare(recent) >= kMost && readers >= kFewestReaders;
    const bool harmful = busy(vitals.latest()) >= kRoomToSpare || vitals.usersTurnedAway();
    // Behind a long queue any popular key repeats, so only repeats that came first count.
    Streak& sign = signs_[Cause::Breakdown];
    sign.note(repeats && harmful && (sign.holds() || hadRoom_.front()), vitals.now());
    hadRoom_.push_back(!vitals.databaseSaturated());
}

void Signs::watchTheRest(const Vitals& vitals, const Baseline& baseline, bool strained) {
    constexpr Duration kWarmingUp = 3s;
    const Frame& second = vitals.second();
    const auto note = [&](Cause cause, bool shows) { signs_[cause].note(shows, vitals.now()); };
    const bool congested = vitals.congested();
    const bool roomy = busy(second) < kRoomToSpare;
    const bool overloaded = vitals.databaseSaturated() || vitals.workersFull() || (congested && !roomy);
    const bool waitsHurt = congested || (strained && manyWait_.holds() && vitals.p99() > 2 * queryTime(second));

    note(Cause::LockWaits, waiters_ > 0 && waitsHurt && roomy && !vitals.databaseSaturated());
    note(Cause::Surge, congested && trafficIsUp(second, baseline));
    note(Cause::ColdCache, congested && startedEmpty_ && vitals.now() <= kWarmingUp && missShare(second) >= kMost);
    note(Cause::RetryStorm,
         overloaded && second.count(Counter::Retries) >= std::max(kFewest, kMost * second.count(Counter::Requests)));
    note(Cause::CacheTooSmall, congested && second.count(Counter::EvictedKeys) >=
                                                std::max(kFewest, kMost * second.count(Counter::DbFinished)));
    note(Cause::Overload, overloaded);
    note(Cause::Refusals, usersWho(second, {Outcome::Rejected}) >= kRealShare ||
                              usersWho(second, {Outcome::Degraded}) >= kNoticeableShare);
    note(Cause::Timeouts, usersWho(second, {Outcome::Failed}) >= kRealShare);
    note(Cause::RowsDenied, usersWho(second, {Outcome::Wrong}) >= kRealShare);
    note(Cause::StaleAnswers, usersWho(second, {Outcome::Stale}) >= kNoticeableShare);
}

}  // namespace cachestorm
