#pragma once

#include <array>
#include <optional>
#include <stop_token>

#include "core/live/protocol.h"
#include "core/text.h"
#include "core/units.h"

namespace cachestorm {

/// Keys that expire within `kLength` of each other.
struct ExpiryBurst {
    static constexpr Duration kLength = 2s;

    /// Until the middle one of them expires.
    Duration in;
    /// Of all sampled keys.
    double share;
};

/// What a look at a user's Redis has found.
struct Checkup {
    static constexpr std::size_t kBins = 60;

    /// `lives` are what the sampled keys with a TTL have left. A complete sample is every key that matches.
    Checkup(std::string shownAddress, RedisInfo serverInfo, int databaseNumber, std::vector<Duration> lives,
            std::int64_t keysWithoutTtl, bool completeSample);

    std::string server;
    RedisInfo info;
    int database;
    std::int64_t sampled;
    std::int64_t withoutTtl;
    bool complete;

    Duration longestLife{};
    /// The bins divide this evenly.
    Duration horizon{};
    std::array<double, kBins> expiring{};
    std::int64_t beyondHorizon = 0;
    /// The fullest stretch. Nothing if no key has a TTL.
    std::optional<ExpiryBurst> peak;
    /// The stretches that are far fuller than the time before them, the largest first.
    std::vector<ExpiryBurst> avalanches;

    [[nodiscard]] std::optional<double> hitRate() const;
    [[nodiscard]] std::vector<Message> warnings() const;
};

/// Samples the keys that match. It sends only INFO, SCAN and PTTL, and paces them. Throws `EnvironmentError` or
/// `Cancelled`.
[[nodiscard]] Checkup checkUp(const RedisAddress& address, const std::string& pattern,
                              const std::stop_token& stop = {});

}  // namespace cachestorm
