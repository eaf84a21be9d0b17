#include "core/live/own_redis.h"

#include <utility>

#include "core/cache/cluster.h"

namespace cachestorm {
namespace {

/// In the order of `Eviction`.
constexpr std::array kPolicies{"allkeys-lru", "volatile-lru", "noeviction"};
/// A key's name, and its entries in Redis's tables.
constexpr std::int64_t kBytesBesideValue = 130;

/// Large enough that Redis's own buffers come to few keys, and just under a size that its allocator has.
std::size_t valueBytesFor(std::size_t maxKeys) {
    constexpr std::size_t kMemory = 4U << 20U;
    return maxKeys == 0 ? 0 : std::bit_floor(std::clamp<std::size_t>(kMemory / maxKeys, 128, 4096)) - 8;
}

}  // namespace

OwnRedis::Node::Node(EventLoop& loop, RedisServer& process, std::size_t ofShard, bool inCluster)
    : server(process),
      shard(ofShard),
      // So that a demoted master still serves reads, as it does under Sentinel.
      connection(loop, process.address(),
                 inCluster ? std::vector<RedisCommand>{{"READONLY"}} : std::vector<RedisCommand>()),
      evictions(loop, process.address()),
      info(RedisClient(process.address()).info()) {}

OwnRedis::OwnRedis(Scheduler& clock, Recorder& recorder, EventLoop& loop, Fleet& fleet, RowId rows)
    : LiveCache(clock, recorder, unheard_, loop, Wire(), rows), fleet_(fleet), tasks_(clock) {
    for (auto& server : fleet.servers()) {
        Node& node = nodes_.emplace_back(loop, server, nodes_.size() % fleet.shards(), fleet.isCluster());
        if (shards_.size() < fleet.shards()) shards_.push_back({&node, &node});
    }
}

void OwnRedis::begin() {
    for (auto& shard : shards_) loadScripts(shard.master->connection);
    LiveCache::begin();
    tasks_.spawn(watch());
}

void OwnRedis::configure(const CacheConfig& config) {
    config_ = config;
    timeout_ = config.timeout;
    valueBytes_ = valueBytesFor(config.maxKeys);
    wire_.padValues(valueBytes_);
    if (config.deployment.clientsFollowFailover) reconnect();
}

LiveCache::Route OwnRedis::routeFor(CacheKey key) {
    return {&shards_[shardOf(key, shards_.size())].used->connection};
}

Connection* OwnRedis::writerFor(CacheKey key) {
    Node& master = *shards_[shardOf(key, shards_.size())].master;
    return master.outages == 0 ? &master.connection : nullptr;
}

void OwnRedis::reconnect() {
    for (auto& shard : shards_) shard.used = shard.master;
}

void OwnRedis::forgetShard(std::size_t shard) {
    forget([&](CacheKey key) { return shardOf(key, shards_.size()) == shard; });
}

void OwnRedis::flush() {
    forget([](CacheKey) { return true; });
    for (const auto& shard : shards_) {
        // Once more on the reply, for the writes that were ahead of it.
        shard.master->connection.send({"FLUSHALL", "ASYNC"}, [this, index = shard.master->shard](const redisReply*) {
            mirror_.removeIf([&](CacheKey key) { return shardOf(key, shards_.size()) == index; });
        });
    }
}

Task<bool> OwnRedis::suffer(Outage outage) {
    const Deployment deployment = config_.deployment;
    const Shard& shard = shards_[static_cast<std::size_t>(outage.shard) % shards_.size()];
    Node& node = *shard.master;
    ++node.outages;
    node.info = RedisInfo();
    if (outage.mode == OutageMode::Hang) {
        node.server.freeze();
    } else {
        node.server.kill();
    }
    if (!deployment.loading && !deployment.failoverAfter) forgetShard(node.shard);
    co_await clock_.sleep(outage.length);

    node.server.kill();
    // A few thousand keys load in no time, so the start is held back for as long as the scenario's data would take.
    if (shard.master == &node && deployment.loading) co_await clock_.sleep(*deployment.loading);
    if (--node.outages > 0) co_return false;
    if (shard.master != &node) {
        node.server.start(fleet_.isCluster() ? "" : fmt::format("replicaof 127.0.0.1 {}", shard.master->server.port()));
        co_return false;
    }
    if (!deployment.loading) forgetShard(node.shard);
    node.server.start();
    while (node.info.text("role").empty()) {
        poll(node);
        co_await clock_.sleep(5ms);
    }
    co_return !deployment.loading;
}

Task<> OwnRedis::watch() {
    // Just before each interval ends, so that the figures fall into the interval that they belong to.
    co_await clock_.sleep(kInterval - 5ms);
    for (;;) {
        for (auto& node : nodes_) poll(node);
        co_await clock_.sleep(kInterval);
    }
}

void OwnRedis::poll(Node& node) {
    node.server.checkAlive();
    if (node.outages > 0 || node.askedAt) return;
    node.askedAt = loop_.now();
    node.connection.send({"INFO"}, [this, &node](const redisReply* reply) {
        const Duration roundTrip = loop_.now() - *std::exchange(node.askedAt, std::nullopt);
        if (reply == nullptr || reply->type != REDIS_REPLY_STRING || node.outages > 0) return;
        // The server shares this machine, so its slowness is the machine's.
        if (!node.info.text("role").empty()) recorder_.reach(Level::Lag, toMilliseconds(roundTrip));
        note(node, RedisInfo(textOf(*reply)));
    });
}

void OwnRedis::note(Node& node, RedisInfo info) {
    const RedisInfo before = std::exchange(node.info, std::move(info));
    Shard& shard = shards_[node.shard];
    if (before.text("role") == "slave" && node.info.text("role") == "master") {
        shard.master = &node;
        if (config_.deployment.clientsFollowFailover) reconnect();
    }
    if (shard.master != &node) return;
    for (const auto& [counter, field] :
         {std::pair(Counter::ExpiredKeys, "expired_keys"), std::pair(Counter::EvictedKeys, "evicted_keys")})
        recorder_.count(counter, static_cast<std::uint64_t>(
                                     std::max<std::int64_t>(0, node.info.number(field) - before.number(field))));
    limitMemory(node);
}

/// Redis counts bytes where the scenario counts keys, so the limit is set to leave room for just the keys that are
/// still allowed.
void OwnRedis::limitMemory(Node& node) {
    const RedisInfo& info = node.info;
    std::int64_t limit = 0;
    if (config_.maxKeys > 0) {
        const std::int64_t keys = info.keysIn(0);
        const auto allowed = static_cast<std::int64_t>((config_.maxKeys + shards_.size() - 1) / shards_.size());
        std::int64_t perKey = static_cast<std::int64_t>(valueBytes_) + kBytesBesideValue;
        // Keys from before the limit was set are smaller.
        if (keys > allowed) perKey = std::min(perKey, info.number("used_memory_dataset") / keys);
        limit = std::max<std::int64_t>(1, info.countedMemory() + (allowed - keys) * perKey - perKey / 2);
        node.evictions.subscribe("__keyevent@0__:evicted", [this](const redisReply* name) {
            if (const auto key = wire_.keyNamed(textOf(*name))) mirror_.erase(*key);
        });
    }
    const char* policy = kPolicies.at(std::to_underlying(config_.eviction));
    if (info.text("maxmemory_policy") != policy) node.connection.send({"CONFIG", "SET", "maxmemory-policy", policy});
    if (info.number("maxmemory") != limit) node.connection.send({"CONFIG", "SET", "maxmemory", std::to_string(limit)});
}

void OwnRedis::endInterval() {
    mirror_.sweep(clock_.now());
    std::int64_t keys = 0;
    for (const auto& shard : shards_) keys += shard.master->info.keysIn(0);
    recorder_.reach(Level::CacheKeys, static_cast<double>(keys));
}

}  // namespace cachestorm
