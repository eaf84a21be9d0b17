#pragma once

#include <filesystem>
#include <stop_token>

#include "core/scenario/scenario.h"

namespace cachestorm {

struct TrafficConfig {
    double rate;
    double skew;
    double writes;
    double missing;
    double optional;
    Duration timeout;
    std::int64_t retries;
    Duration backoff;
};

struct AppConfig {
    std::uint32_t instances;
    std::int64_t workers;
    std::size_t backlog;
};

enum class CacheStart { Steady, Cold, Full };
enum class Eviction { AllKeysLru, VolatileLru, None };
enum class OnWrite { Delete, Update, Nothing };

/// How Redis is run. Defenses set this.
struct Deployment {
    std::int64_t shards = 1;
    bool fullCoverage = false;
    std::optional<Duration> failoverAfter;
    bool clientsFollowFailover = true;
    /// How long Redis needs to read its data back; without persistence it has none.
    std::optional<Duration> loading;
};

struct CacheConfig {
    Duration ttl;
    Duration latency;
    Duration timeout;
    CacheStart start;
    std::size_t maxKeys;
    Eviction eviction;
    OnWrite onWrite;
    Deployment deployment = {};
};

enum class QueryDistribution { Exponential, Constant, Lognormal };

struct DatabaseConfig {
    std::int64_t connections;
    Duration queryTime;
    QueryDistribution distribution;
    Duration timeout;
    std::int64_t queueLimit;
    std::size_t replicas = 0;
    Duration replicaLag{};

    /// Queries per second, replicas included.
    [[nodiscard]] double capacity() const {
        return static_cast<double>(connections) * static_cast<double>(replicas + 1) / toSeconds(queryTime);
    }
};

/// The sections of a scenario with every default filled in, in the types that the engine works with.
struct Config {
    explicit Config(const Settings& settings);

    std::int64_t keys;
    TrafficConfig traffic;
    AppConfig app;
    CacheConfig cache;
    DatabaseConfig database;
    /// With a trace, `keys` and the rate and mix of `traffic` are its own.
    std::shared_ptr<const RecordedTraffic> recorded;
};

/// When alerts fire. The engine never reads these.
struct AlertConfig {
    explicit AlertConfig(const Settings& settings);

    double hitRate;
    double criticalHitRate;
    /// Times its baseline.
    double databaseLoad;
    Duration p99;
    /// Times their baseline.
    double expiredKeys;
    double poolBusy;
    Duration hold;
    Duration clear;
};

struct Section : Schema {
    /// Panels may differ in it. The others decide the requests, which are the same for all.
    bool perPanel;
};

const std::vector<const Section*>& allSections();

/// Makes `traffic.trace` absolute, from that folder, and reads it unless `known` stands for it. Throws `InputError`.
void attachTrace(Settings& world, const std::filesystem::path& folder, std::shared_ptr<const RecordedTraffic> known,
                 const std::stop_token& stop);
/// For a path such as "traffic.rate".
[[nodiscard]] bool isReplacedByTrace(std::string_view path);

}  // namespace cachestorm
