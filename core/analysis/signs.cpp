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

/// `already`: the sign showed a frame ago, so less is enough.
bool manyQueriesFindNothing(const Vitals& vitals, const Baseline& baseline, bool already) {
    constexpr double kEmptyShare = 0.25;
    constexpr double kMoreAbsent = 0.03;
    const Frame& second = vitals.second();
    if (second.count(Counter::DbEmpty) < kFewest || emptyShare(second) < kEmptyShare) return false;
    if (!baseline.known()) return vitals.congested() && emptyShare(second) >= kMost;
    // The sample misleads when misses pile up for rows that exist: the empty results themselves must have grown.
    const double empty = second.count(Counter::DbEmpty);
    const double usualEmpty = baseline.absentShare() * std::max(handled(second), attempts(second));
    const double mostlyEmpty = std::midpoint(baseline.emptyShare(), 1.0) * second.count(Counter::DbFinished);
    if (!clearlyAbove(empty, kRaised * usualEmpty) && empty < mostlyEmpty) return false;
    const double usual = kRaised * baseline.absentShare() + (already || vitals.congested() ? kRealShare : kMoreAbsent);
    return clearlyAbove(absentShare(second) * handled(second), usual * handled(second));
}

/// Time in use also counts the queries that are too slow to have finished.
bool longInUse(const Frame& window, const Baseline& baseline) {
    // Query times scatter about as widely as their mean, so a mean of n is uncertain by 1 / √n.
    constexpr double kDeviations = 5;
    const auto usual = baseline.queryTime();
    const double queries = std::max(window.count(Counter::DbFinished), 1.0);
    return usual &&
           window.busyConnectionSeconds / queries >= toSeconds(*usual) * (kRaised + kDeviations / std::sqrt(queries));
}

bool queriesAreSlow(const Vitals& vitals, const Baseline& baseline) {
    constexpr double kMostFrames = 0.7;
    constexpr int kFewestFrames = 4;
    if (!longInUse(vitals.second(), baseline)) return false;
    if (vitals.databaseSaturated()) return true;

    // One slow rebuild raises the mean too, but only in the frame in which it ends.
    int timed = 0;
    int slow = 0;
    for (const auto& frame : vitals.frames()) {
        if (frame.counts[Counter::DbFinished] > 0) ++timed;
        if (queryTime(frame) > scaled(*baseline.queryTime(), kRaised)) ++slow;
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

bool trafficIsUp(const Frame& window, const Baseline& baseline) {
    constexpr double kMoreTraffic = 1.25;
    const double usual = baseline.rate(Counter::Requests) * toSeconds(window.length);
    return baseline.known() && clearlyAbove(window.count(Counter::Requests), kMoreTraffic * usual);
}

bool missesAreUp(const Frame& window, const Baseline& baseline) {
    constexpr double kMoreMisses = 0.04;
    const double usual = baseline.missShare();
    const double limit = std::min(kRaised * usual + kMoreMisses, std::midpoint(usual, 1.0));
    return baseline.known() && clearlyAbove(window.count(Counter::CacheMisses), limit * lookups(window));
}

void Signs::update(const Vitals& vitals, const Baseline& baseline, bool strained) {
    watchWaiters(vitals);
    watchPressure(vitals, baseline);
    watchRedis(vitals);
    watchKeys(vitals);
    watchExpiries(vitals, baseline);
    watchRepeats(vitals, baseline);
    Streak& penetration = signs_[Cause::Penetration];
    penetration.note(manyQueriesFindNothing(vitals, baseline, penetration.holds()), vitals.now());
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

void Signs::watchPressure(const Vitals& vitals, const Baseline& baseline) {
    constexpr double kFewRepeats = 0.25;
    const auto moreRows = [&](const Frame& window) {
        const double seconds = toSeconds(window.length);
        return trafficIsUp(window, baseline) &&
               clearlyAbove(distinctLoad(window) * seconds, kRaised * baseline.distinctLoad() * seconds);
    };
    const Frame& recent = vitals.recent();
    moreRows_.note(moreRows(recent) || moreRows(vitals.second()), vitals.now());
    const bool fewRepeats = std::max(repeatedShare(recent), repeatedShare(vitals.latest())) < kFewRepeats;
    slowedAlone_.note(fewRepeats && longInUse(recent, baseline), vitals.now());
}

void Signs::watchRedis(const Vitals& vitals) {
    constexpr double kFewestErrors = 3;
    const Time now = vitals.now();
    const Frame& recent = vitals.recent();
    const Frame& second = vitals.second();

    // A hang gives no error before the timeout. Until then, requests vanish with nothing else to wait for.
    const bool vanish = attempts(recent) - recent.finished() >= kFewest || vitals.workersFull();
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
    // When hits come back after none, errors that go on are those of a Redis that only reads.
    if (noHits_.holds() && redisLookups(recent) >= 3 * kFewest) readsFail_ = false;
    const bool down = errors_.holds() && (readsFail_ || noHits_.seenWithin(1s));
    signs_[Cause::CacheOutage].note(silent_.holds() || down, now);
    signs_[Cause::CacheErrors].note(errors_.holds() && !down, now);
}

void Signs::watchKeys(const Vitals& vitals) {
    constexpr double kShareLost = 0.4;
    const Frame& latest = vitals.latest();
    const double keys = latest.peaks[Level::CacheKeys];
    const double explained =
        latest.count(Counter::ExpiredKeys) + latest.count(Counter::EvictedKeys) + latest.count(Counter::DbWrites);
    keysVanished_.note(keysBefore_ - keys - explained >= std::max(2 * kFewest, kShareLost * keysBefore_), vitals.now());
    keysBefore_ = keys;
    if (latest.start == 0s) startedEmpty_ = keys < kFewest + latest.count(Counter::CacheMisses);

    // A Redis that has died has lost its keys too.
    const bool answers = !keysVanished_.holds() && redisLookups(latest) > 0 && latest.counts[Counter::CacheErrors] == 0;
    signs_[Cause::CacheEmptied].note(keysVanished_.seenWithin(1s) && answers, vitals.now());
}

void Signs::watchExpiries(const Vitals& vitals, const Baseline& baseline) {
    constexpr double kBurst = 2;
    constexpr double kShareAtOnce = 0.3;
    constexpr double kStep = 0.08;
    const Frame& second = vitals.second();
    const double expired = second.count(Counter::ExpiredKeys);
    // Keys that nobody reads, such as old null markers, may expire without harm.
    const bool missed = baseline.known() ? missesAreUp(second, baseline) || missesAreUp(vitals.recent(), baseline)
                                         : missShare(vitals.recent()) >= kMost;
    const bool burst = missed && expiryBurst(second, baseline, kBurst);
    // Redis notices a small batch only key by key, but the misses go up in one step.
    const auto redisMisses = [](const Frame& window) {
        return share(window.count(Counter::CacheMisses), redisLookups(window));
    };
    const Frame& recent = vitals.recent();
    missesJumped_.note(clearlyAbove(recent.count(Counter::CacheMisses),
                                    (redisMisses(vitals.earlier()) + kStep) * redisLookups(recent)),
                       vitals.now());
    // Spread out, and with a database that keeps up, it is no failure.
    const bool harmful =
        vitals.congested() || expired >= kShareAtOnce * second.peaks[Level::CacheKeys] || missesJumped_.seenWithin(1s);
    Streak& sign = signs_[Cause::Avalanche];
    if (!sign.seenWithin(1s)) expiredInBurst_ = 0;
    sign.note((burst && harmful) || (vitals.congested() && manyRefreshes(second, baseline)), vitals.now());
    if (burst) expiredInBurst_ = std::max(expiredInBurst_, expired);
}

void Signs::watchRepeats(const Vitals& vitals, const Baseline& baseline) {
    // A popular key repeats a few queries whenever it expires, and that is no stampede.
    constexpr double kFewestReaders = 30;
    constexpr double kManyRepeats = 0.35;
    const Frame& recent = vitals.recent();
    const double readers =
        repeatedShare(recent) * std::max(recent.count(Counter::CacheMisses), recent.count(Counter::DbQueries));
    const bool repeats = recent.count(Counter::DbRepeated) >= kFewest && repeatedShare(recent) >= kManyRepeats &&
                         readers >= kFewestReaders + baseline.rate(Counter::DbRepeated);
    const bool harmful = busy(vitals.latest()) >= kRoomToSpare || vitals.usersTurnedAway();

    // Behind a long queue any popular key repeats, so only repeats that came first, and alone, count.
    const bool cameFirst = std::all_of(hadRoom_.begin(), hadRoom_.end() - Vitals::kRecentFrames, std::identity()) &&
                           !moreRows_.seenWithin(1s) && !slowedAlone_.seenWithin(1s) && !keysVanished_.seenWithin(1s);
    Streak& sign = signs_[Cause::Breakdown];
    sign.note(repeats && harmful && (sign.holds() || cameFirst), vitals.now());
    hadRoom_.push_back(!vitals.congested());
}

void Signs::watchTheRest(const Vitals& vitals, const Baseline& baseline, bool strained) {
    constexpr Duration kWarmingUp = 3s;
    const Frame& second = vitals.second();
    const auto note = [&](Cause cause, bool shows) { signs_[cause].note(shows, vitals.now()); };
    const bool congested = vitals.congested();
    const bool roomy = busy(second) < kRoomToSpare;
    const bool overloaded = vitals.databaseSaturated() || vitals.workersFull() || (congested && !roomy);
    const bool waitsHurt = congested || (strained && manyWait_.holds() && vitals.p99() > 2 * queryTime(second));

    note(Cause::LockWaits,
         waiters_ > 0 && !moreRows_.seenWithin(1s) && waitsHurt && roomy && !vitals.databaseSaturated());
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
