#pragma once

#include <cmath>
#include <numeric>

#include "core/metrics/frame.h"

/// What an operator works out from a window's counters. A share of nothing is 0 here.
namespace cachestorm::readings {

inline double share(double part, double whole) {
    return std::min(ratio(part, whole).value_or(0), 1.0);
}

/// Whether a count of independent events is over what was expected by more than chance explains.
inline bool clearlyAbove(double count, double expected) {
    constexpr double kDeviations = 3;
    return count > expected + kDeviations * std::sqrt(expected + 1);
}

/// A queue this long means a wait that users feel: a tenth of a second's work.
inline bool queueIsLong(double queries, double capacity) {
    return queries > std::max(1.0, capacity / 10);
}

inline double lookups(const Frame& window) {
    return window.count(Counter::CacheHits) + window.count(Counter::CacheMisses);
}

inline double missShare(const Frame& window) {
    return share(window.count(Counter::CacheMisses), lookups(window));
}

inline double redisHits(const Frame& window) {
    return window.count(Counter::CacheHits) - window.count(Counter::LocalHits);
}

inline double redisLookups(const Frame& window) {
    return lookups(window) - window.count(Counter::LocalHits);
}

/// Attempts that got past the door and to a worker.
inline double handled(const Frame& window) {
    return lookups(window) + window.count(Counter::Filtered);
}

inline double attempts(const Frame& window) {
    return window.count(Counter::Requests) + window.count(Counter::Retries);
}

inline double usersFinished(const Frame& window) {
    return static_cast<double>(std::reduce(window.users.begin(), window.users.end()));
}

inline double usersWho(const Frame& window, std::initializer_list<Outcome> outcomes) {
    return window.userShare(outcomes).value_or(0);
}

/// Refusals, whoever got them, of attempts that never came to a cache.
inline double refusedAtDoor(const Frame& window) {
    const auto refused = static_cast<double>(window.users[Outcome::Rejected] + window.attackers[Outcome::Rejected]);
    return std::clamp(attempts(window) - handled(window) - window.count(Counter::Dropped), 0.0, refused);
}

inline double doorShare(const Frame& window) {
    return share(refusedAtDoor(window), attempts(window));
}

inline double filteredShare(const Frame& window) {
    return share(window.count(Counter::Filtered), std::max(attempts(window), handled(window)));
}

/// The share of lookups that got a value past its logical expiry.
inline double expiredShare(const Frame& window) {
    return share(window.count(Counter::ExpiredServed), lookups(window));
}

/// Queries and writes, less the queries for a row that was being read already.
inline double distinctLoad(const Frame& window) {
    return window.databaseLoad() - window.rate(Counter::DbRepeated);
}

inline double busy(const Frame& window) {
    return window.databaseBusy().value_or(0);
}

/// Among the queries that ran.
inline double emptyShare(const Frame& window) {
    return share(window.count(Counter::DbEmpty), window.count(Counter::DbFinished));
}

/// The share of attempts that miss because their row does not exist. The queries that ran are taken as a sample of
/// the misses, so a limit in front of the database does not hide them.
inline double absentShare(const Frame& window) {
    return share(emptyShare(window) * window.count(Counter::CacheMisses), handled(window));
}

inline double repeatedShare(const Frame& window) {
    return share(window.count(Counter::DbRepeated), window.count(Counter::DbQueries));
}

inline Duration queryTime(const Frame& window) {
    return fromSeconds(ratio(window.querySeconds, window.count(Counter::DbFinished)).value_or(0));
}

}  // namespace cachestorm::readings
