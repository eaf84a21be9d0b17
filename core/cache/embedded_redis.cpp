#include "core/cache/embedded_redis.h"

#include "core/cache/cluster.h"

namespace cachestorm {

bool EmbeddedRedis::Shard::holds(CacheKey key) const {
    return shardOf(key, static_cast<std::size_t>(count)) == static_cast<std::size_t>(index);
}

EmbeddedRedis::EmbeddedRedis(Scheduler& clock, Recorder& recorder, const Config& config, std::uint64_t seed)
    : clock_(clock),
      recorder_(recorder),
      config_(config.cache),
      keyspace_(config.keys, recorder, Random(seed, "sweep")) {}

void EmbeddedRedis::configure(const CacheConfig& config) {
    config_ = config;
    keyspace_.limit(config.maxKeys, config.eviction);
    if (config.deployment.clientsFollowFailover) reconnect();
}

void EmbeddedRedis::send(CacheCall& call) {
    keyspace_.prefetch(call.command.key);
    call.timesOutAt = clock_.now() + config_.timeout;
    // A reply that would come after the timeout is an error, though Redis has run the command.
    if (config_.latency > config_.timeout) call.reply.status = CacheReply::Status::Error;
    clock_.schedule(call, clock_.now() + std::min(config_.latency, config_.timeout), Scheduler::Lane::CacheReply);
}

bool EmbeddedRedis::settle(CacheCall& call) {
    const Time now = clock_.now();
    const bool timedOut = call.reply.error();
    if (!timedOut && faults_.empty() && demoted_.empty() && call.command.verb == CacheCommand::Verb::Get) {
        call.reply = keyspace_.execute(call.command, now);
        return true;
    }
    if (timedOut && call.timesOutAt == kNever) {
        recorder_.count(Counter::CacheErrors);
        return true;
    }
    const auto health = healthFor(call.command.key);
    if (health == Health::Hanging) {
        call.reply.status = CacheReply::Status::Error;
        clock_.schedule(call, std::exchange(call.timesOutAt, kNever));
        return false;
    }
    const bool runs =
        health == Health::Up || (health == Health::ReadOnly && call.command.verb == CacheCommand::Verb::Get);
    if (runs) call.reply = keyspace_.execute(call.command, now);
    if (!runs || timedOut) call.reply = {CacheReply::Status::Error};
    if (call.reply.error()) recorder_.count(Counter::CacheErrors);
    return true;
}

EmbeddedRedis::Health EmbeddedRedis::healthFor(CacheKey key) const {
    auto worst = Health::Up;
    for (const auto& master : demoted_) {
        if (master.shard.holds(key))
            worst = std::max(worst, clock_.now() < master.backAt ? master.untilBack : Health::ReadOnly);
    }
    for (const auto& fault : faults_) {
        if (fault.takesClusterDown) worst = std::max(worst, Health::Refusing);
        if (fault.shard.holds(key)) worst = std::max(worst, fault.health);
    }
    return worst;
}

void EmbeddedRedis::plant(CacheKey key, const CacheValue& value, Time expiresAt) {
    if (healthFor(key) <= Health::ReadOnly) keyspace_.store(key, value, expiresAt);
}

void EmbeddedRedis::flush() {
    keyspace_.removeIf([](CacheKey) { return true; });
}

void EmbeddedRedis::extendTtls(Duration by) {
    keyspace_.extendTtls(by, clock_.now());
}

Task<bool> EmbeddedRedis::suffer(Outage outage) {
    const Deployment deployment = config_.deployment;
    const Shard shard{outage.shard % deployment.shards, deployment.shards};
    const Fault down{shard, outage.mode == OutageMode::Hang ? Health::Hanging : Health::Refusing,
                     deployment.fullCoverage};

    // A master that is back before Sentinel acts is not replaced; an empty one then empties its replica too.
    const bool promoted = deployment.failoverAfter && *deployment.failoverAfter < outage.length;
    const bool losesData = !promoted && !deployment.loading;
    if (losesData) keyspace_.removeIf([shard](CacheKey key) { return shard.holds(key); });

    const Time backAt = clock_.now() + outage.length;
    co_await endure(down, promoted ? *deployment.failoverAfter : outage.length);
    if (promoted && !config_.deployment.clientsFollowFailover) demoted_.push_back({shard, down.health, backAt});
    if (!promoted && deployment.loading) {
        const Fault loading{shard, Health::Refusing, false};
        co_await endure(loading, *deployment.loading);
    }
    co_return losesData;
}

Task<> EmbeddedRedis::endure(Fault fault, Duration length) {
    const auto entry = faults_.insert(faults_.end(), fault);
    co_await clock_.sleep(length);
    faults_.erase(entry);
    co_return {};
}

void EmbeddedRedis::reconnect() {
    demoted_.clear();
}

void EmbeddedRedis::endInterval() {
    keyspace_.sweep(clock_.now());
    recorder_.reach(Level::CacheKeys, static_cast<double>(keyspace_.size()));
}

}  // namespace cachestorm
