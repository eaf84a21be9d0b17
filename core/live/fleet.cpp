#include "core/live/fleet.h"

#include "core/cache/cluster.h"

namespace cachestorm {
namespace {

using std::to_string;

constexpr int kSentinels = 3;

/// Sentinels need about 400 ms more than their setting to agree, elect a leader and promote.
Duration downAfter(Duration failoverAfter) {
    return std::max<Duration>(failoverAfter - 400ms, 100ms);
}

/// A replica in a cluster waits 500 ms to 1 s for its election, after the failure has been gossiped about.
Duration nodeTimeout(const Deployment& deployment) {
    constexpr Duration kShortest = 300ms;
    return deployment.failoverAfter ? std::max(scaled(*deployment.failoverAfter - 750ms, 0.8), kShortest) : kShortest;
}

RedisInfo clusterInfo(RedisClient& client) {
    return RedisInfo(textOf(*client.call({"CLUSTER", "INFO"})));
}

bool linkedToMaster(RedisClient& client) {
    return client.info().text("master_link_status") == "up";
}

}  // namespace

Fleet::Fleet(const Deployment& deployment, const std::stop_token& stop) : deployment_(deployment) {
    if (isCluster() || deployment.failoverAfter) password_ = randomHex();
    while (servers_.size() < shards() * (deployment.failoverAfter ? 2 : 1)) {
        RedisServer& server = add(RedisServer::Role::Data);
        server.configure("repl-diskless-sync-delay 0\nnotify-keyspace-events Ee");
        // Only the process dies, never the machine, so waiting for the disk would add nothing.
        if (deployment.loading) server.configure("appendonly yes\nappendfsync no");
        if (isCluster()) {
            server.configure(fmt::format(
                "cluster-enabled yes\ncluster-port {}\ncluster-node-timeout {}\ncluster-require-full-coverage {}\n"
                "cluster-replica-validity-factor 0",
                busPorts_.emplace_back().number(), nodeTimeout(deployment) / 1ms,
                deployment.fullCoverage ? "yes" : "no"));
        }
        server.start();
    }
    for (auto& server : servers_)
        server.await([](RedisClient& client) { return client.call({"PING"}) != nullptr; }, stop);
    if (isCluster()) {
        formCluster(stop);
    } else if (deployment.failoverAfter) {
        startSentinels(stop);
    }
}

RedisServer& Fleet::add(RedisServer::Role role) {
    const auto folder = folder_.path() / to_string(servers_.size() + sentinels_.size());
    return (role == RedisServer::Role::Data ? servers_ : sentinels_).emplace_back(folder, password_, role);
}

void Fleet::formCluster(const std::stop_token& stop) {
    for (std::size_t index = 0; index < servers_.size(); ++index) {
        RedisClient client(servers_[index].address());
        client.call({"CLUSTER", "SET-CONFIG-EPOCH", to_string(index + 1)});
        RedisCommand claim{"CLUSTER", "ADDSLOTS"};
        for (unsigned slot = 0; slot < kClusterSlots; ++slot) {
            if (shardOfSlot(slot, shards()) == index) claim.push_back(to_string(slot));
        }
        if (index < shards()) client.call(claim);
        for (std::size_t other = 0; other < index; ++other) {
            client.call({"CLUSTER", "MEET", "127.0.0.1", to_string(servers_[other].port()),
                         to_string(busPorts_[other].number())});
        }
    }
    for (std::size_t replica = shards(); replica < servers_.size(); ++replica) {
        const std::string master(
            textOf(*RedisClient(servers_[replica - shards()].address()).call({"CLUSTER", "MYID"})));
        servers_[replica].await(
            [&](RedisClient& client) { return client.call({"CLUSTER", "REPLICATE", master}) != nullptr; }, stop);
    }
    for (std::size_t index = 0; index < servers_.size(); ++index) {
        servers_[index].await(
            [&](RedisClient& client) {
                const RedisInfo info = clusterInfo(client);
                return info.text("cluster_state") == "ok" && info.number("cluster_slots_ok") == kClusterSlots &&
                       info.number("cluster_known_nodes") == std::ssize(servers_) &&
                       (index < shards() || linkedToMaster(client));
            },
            stop);
    }
}

void Fleet::startSentinels(const std::stop_token& stop) {
    const int master = servers_[0].port();
    RedisClient(servers_[1].address()).call({"REPLICAOF", "127.0.0.1", to_string(master)});
    servers_[1].await(linkedToMaster, stop);

    while (sentinels_.size() < kSentinels) add(RedisServer::Role::Sentinel);
    const auto idOf = [](const RedisServer& sentinel) { return fmt::format("{:040}", sentinel.port()); };
    for (auto& sentinel : sentinels_) {
        sentinel.configure(fmt::format(
            "sentinel myid {}\nsentinel monitor cache 127.0.0.1 {} 2\nsentinel auth-pass cache {}\n"
            "sentinel down-after-milliseconds cache {}\nsentinel failover-timeout cache 2000\n"
            "sentinel known-replica cache 127.0.0.1 {}",
            idOf(sentinel), master, password_, downAfter(*deployment_.failoverAfter) / 1ms, servers_[1].port()));
        // Told of each other, they need not wait seconds to find out.
        for (const auto& other : sentinels_) {
            if (&other != &sentinel)
                sentinel.configure(
                    fmt::format("sentinel known-sentinel cache 127.0.0.1 {} {}", other.port(), idOf(other)));
        }
        sentinel.start();
    }
    for (auto& sentinel : sentinels_) {
        sentinel.await([](RedisClient& client) { return client.call({"SENTINEL", "CKQUORUM", "cache"}) != nullptr; },
                       stop);
    }
}

}  // namespace cachestorm
