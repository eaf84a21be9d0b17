#pragma once

#include <list>

#include "core/cache/keyspace.h"

namespace cachestorm {

/// The cache of the simulated world: a keyspace, one round trip away, on servers that can fail.
class EmbeddedRedis final : public Cache {
public:
    EmbeddedRedis(Scheduler& clock, Recorder& recorder, const Config& config, std::uint64_t seed);

    void configure(const CacheConfig& config) override;
    void plant(CacheKey key, const CacheValue& value, Time expiresAt) override;
    void flush() override;
    void extendTtls(Duration by) override;
    Task<bool> suffer(Outage outage) override;
    void reconnect() override;
    void endInterval() override;
    void scan(const std::function<void(CacheKey, Time)>& visit) const override { keyspace_.scan(clock_.now(), visit); }

private:
    /// A shard as it was laid out when it failed.
    struct Shard {
        std::int64_t index;
        std::int64_t count;

        [[nodiscard]] bool holds(CacheKey key) const;
    };

    /// From the best to the worst.
    enum class Health { Up, ReadOnly, Refusing, Hanging };

    struct Fault {
        Shard shard;
        Health health;
        /// The other shards refuse commands too.
        bool takesClusterDown;
    };

    /// A master that was replaced. It stays down until `backAt`, and then returns as a replica.
    struct Demoted {
        Shard shard;
        Health untilBack;
        Time backAt;
    };

    void send(CacheCall& call) override;
    bool settle(CacheCall& call) override;
    [[nodiscard]] Health healthFor(CacheKey key) const;
    Task<> endure(Fault fault, Duration length);

    Scheduler& clock_;
    Recorder& recorder_;
    CacheConfig config_;
    Keyspace keyspace_;
    std::list<Fault> faults_;
    /// Those that the app still talks to.
    std::vector<Demoted> demoted_;
};

}  // namespace cachestorm
