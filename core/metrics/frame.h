#pragma once

#include <array>
#include <utility>

#include "core/metrics/latencies.h"

namespace cachestorm {

/// An array with one element for each value of an enum that ends in `Size`.
template <class Enum, class T>
struct EnumArray : std::array<T, static_cast<std::size_t>(Enum::Size)> {
    auto& operator[](this auto&& self, Enum index) { return self.data()[std::to_underlying(index)]; }
};

enum class Outcome : std::uint8_t { Correct, Stale, Wrong, Degraded, Rejected, Failed, Size };

/// What adds up over a window.
enum class Counter {
    Requests,
    Retries,
    Dropped,
    Filtered,
    ExpiredServed,
    CacheHits,
    CacheMisses,
    LocalHits,
    CacheErrors,
    LoadWaits,
    DbQueries,
    DbWrites,
    DbEmpty,
    DbRepeated,
    DbFinished,
    ExpiredKeys,
    EvictedKeys,
    Size
};

/// What takes its maximum over a window. `Lag` is the milliseconds by which a live run is behind the clock.
enum class Level { DbQueue, WorkersBusy, Backlog, CacheKeys, BreakersOpen, Lag, Size };

/// Everything measured in one interval or, once added up, in a longer window.
struct Frame {
    Time start{};
    Duration length{};
    EnumArray<Counter, std::uint64_t> counts{};
    EnumArray<Outcome, std::uint64_t> users{};
    EnumArray<Outcome, std::uint64_t> attackers{};
    EnumArray<Level, double> peaks{};
    double busyConnectionSeconds = 0;
    double connectionSeconds = 0;
    /// How long the queries that finished had held their connections.
    double querySeconds = 0;
    /// How many queries of the usual kind the database could have served in this time.
    double queryCapacity = 0;
    Latencies latencies;

    [[nodiscard]] Time end() const { return start + length; }
    [[nodiscard]] double count(Counter counter) const { return static_cast<double>(counts[counter]); }
    [[nodiscard]] double perSecond(double count) const { return length > 0s ? count / toSeconds(length) : 0; }
    [[nodiscard]] double rate(Counter counter) const { return perSecond(count(counter)); }
    [[nodiscard]] double databaseLoad() const { return rate(Counter::DbQueries) + rate(Counter::DbWrites); }
    [[nodiscard]] double capacity() const { return perSecond(queryCapacity); }
    /// Whoever sent them: an access log does not tell users from attackers.
    [[nodiscard]] double finished() const;
    [[nodiscard]] std::optional<double> hitRate() const;
    [[nodiscard]] std::optional<double> databaseBusy() const;
    /// Among real users' finished requests.
    [[nodiscard]] std::optional<double> userShare(std::initializer_list<Outcome> outcomes) const;
    [[nodiscard]] std::optional<double> successRate() const { return userShare({Outcome::Correct, Outcome::Stale}); }
    [[nodiscard]] std::optional<double> answeredRate() const {
        return userShare({Outcome::Correct, Outcome::Stale, Outcome::Degraded});
    }

    /// Extends this window by one that follows it.
    Frame& operator+=(const Frame& later);
};

/// Nothing if there is nothing to divide by.
inline std::optional<double> ratio(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

}  // namespace cachestorm
