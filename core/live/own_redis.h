#pragma once

#include "core/live/fleet.h"
#include "core/live/live_cache.h"
#include "core/runtime/task_group.h"

namespace cachestorm {

/// Private servers, on which faults are real: processes are killed, frozen and started again.
class OwnRedis final : public LiveCache {
public:
    OwnRedis(Scheduler& clock, Recorder& recorder, EventLoop& loop, Fleet& fleet, RowId rows);

    void configure(const CacheConfig& config) override;
    void flush() override;
    Task<bool> suffer(Outage outage) override;
    void reconnect() override;
    void endInterval() override;
    void begin() override;

private:
    struct Node {
        Node(EventLoop& loop, RedisServer& process, std::size_t ofShard, bool inCluster);

        RedisServer& server;
        std::size_t shard;
        Connection connection;
        Connection evictions;
        /// The latest; empty from a fault until the server answers again.
        RedisInfo info;
        std::optional<Time> askedAt;
        int outages = 0;
    };

    struct Shard {
        Node* master;
        /// The one that the app talks to.
        Node* used;
    };

    Route routeFor(CacheKey key) override;
    Connection* writerFor(CacheKey key) override;
    Task<> watch();
    void poll(Node& node);
    void note(Node& node, RedisInfo info);
    void limitMemory(Node& node);
    void forgetShard(std::size_t shard);

    Recorder unheard_;
    Fleet& fleet_;
    CacheConfig config_{};
    std::size_t valueBytes_ = 0;
    std::deque<Node> nodes_;
    std::vector<Shard> shards_;
    TaskGroup tasks_;
};

}  // namespace cachestorm
