#pragma once

#include <deque>

#include "core/live/redis_server.h"
#include "core/scenario/config.h"

namespace cachestorm {

/// One panel's private servers: a master for each shard, with a replica if it can fail over, and Sentinels unless
/// they form a cluster, which fails over by itself.
class Fleet {
public:
    /// Returns when all are ready.
    Fleet(const Deployment& deployment, const std::stop_token& stop);

    [[nodiscard]] bool isCluster() const { return deployment_.shards > 1; }
    [[nodiscard]] std::size_t shards() const { return static_cast<std::size_t>(deployment_.shards); }
    /// Each shard's first master, then each shard's first replica.
    std::deque<RedisServer>& servers() { return servers_; }

private:
    RedisServer& add(RedisServer::Role role);
    void formCluster(const std::stop_token& stop);
    void startSentinels(const std::stop_token& stop);

    Deployment deployment_;
    PrivateFolder folder_;
    std::string password_;
    std::deque<HeldPort> busPorts_;
    std::deque<RedisServer> servers_;
    std::deque<RedisServer> sentinels_;
};

}  // namespace cachestorm
