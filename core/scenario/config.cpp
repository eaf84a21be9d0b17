#include "core/scenario/config.h"

#include "core/scenario/limits.h"
#include "core/service/defense_kind.h"
#include "core/workload/recorded_traffic.h"

namespace cachestorm {
namespace {

constexpr Range<Duration> kTimeouts{1us, 1h};

const auto kKeys = countParam("keys", 10'000, {1, limits::kRows},
                              {.label = Text::tr("Rows"),
                               .help = Text::tr("Rows 1 to this number exist in SQLite at the start."),
                               .fixed = true});
const Section kData{{"data", Text::tr("Data"), Text::tr("What the database holds."), {&kKeys}}, false};

const auto kRate =
    numberParam("rate", 5000, {0, limits::kRate},
                {.label = Text::tr("Request rate"),
                 .help = Text::tr("Real users arrive at random at this rate, however slow the service is."),
                 .unit = Text::tr("per second")});
const auto kSkew =
    numberParam("skew", 0.8, {0, 10},
                {Text::tr("Skew"),
                 Text::tr("The Zipf exponent of popularity. Key 1 is the most popular; 0 makes all keys equal.")});
const auto kWrites = shareParam(
    "writes", 0, {Text::tr("Writes"), Text::tr("The share of arrivals that update their row instead of reading it.")});
const auto kMissing = shareParam(
    "missing", 0,
    {Text::tr("Missing rows"),
     Text::tr("The share of reads for rows that do not exist, spread evenly over as many ids as there are rows.")});
const auto kOptional =
    shareParam("optional", 0,
               {Text::tr("Optional reads"),
                Text::tr("The share of reads that the page can do without, such as recommendations.")});
const auto kClientTimeout =
    durationParam("timeout", 3s, kTimeouts,
                  {Text::tr("Client timeout"),
                   Text::tr("The client gives up on an attempt after this long. The server's work goes on.")});
const auto kRetries = countParam(
    "retries", 0, {0, 100},
    {Text::tr("Retries"), Text::tr("Further attempts after a timeout or an error. A refusal is not retried.")});
const auto kBackoff =
    durationParam("backoff", 0s, {0s, 1h}, {Text::tr("Backoff"), Text::tr("The pause before each retry.")});
const auto kTrace = textParam("trace", {.label = Text::tr("Trace"),
                                        .help = Text::tr("A file of real traffic, relative to the scenario. It takes "
                                                         "the place of the rows, rate, skew, writes and missing rows."),
                                        .unset = Text::tr("generated users"),
                                        .fixed = true});
const auto kTraceFormat = wordParam<TraceFormat>(
    "trace_format",
    {{"csv", Text::tr("CSV")}, {"monitor", Text::tr("Redis MONITOR")}, {"twitter", Text::tr("Twitter's cache traces")}},
    {.label = Text::tr("Trace format"),
     .help = Text::tr("CSV has a header with time in seconds, key, and optionally op."),
     .fixed = true});
const auto kTraceSets = wordParam<TraceSets>(
    "trace_sets", {{"writes", Text::tr("Writes to the row")}, {"fills", Text::tr("Fills after a miss")}},
    {.label = Text::tr("Traced SETs are"),
     .help = Text::tr("A trace cannot tell. Fills are left out, as each panel makes its own."),
     .fixed = true});
const Section kTraffic{{"traffic",
                        Text::tr("Traffic"),
                        Text::tr("The real users."),
                        {&kRate, &kSkew, &kWrites, &kMissing, &kOptional, &kClientTimeout, &kRetries, &kBackoff,
                         &kTrace, &kTraceFormat, &kTraceSets}},
                       false};

const auto kInstances =
    countParam("instances", 4, {1, 1000},
               {Text::tr("Instances"), Text::tr("Copies of the service. Each attempt goes to a random one.")});
const auto kWorkers =
    countParam("workers", 200, {1, 1'000'000},
               {.label = Text::tr("Workers"),
                .help = Text::tr("An attempt holds a worker while it runs, waits and sleeps included."),
                .unit = Text::tr("per instance")});
const auto kBacklog = countParam(
    "backlog", 1000, {0, 10'000'000},
    {.label = Text::tr("Backlog"),
     .help = Text::tr("Attempts that may wait for a worker. Any more are dropped, and their clients time out."),
     .unit = Text::tr("per instance")});
const Section kApp{{"app", Text::tr("App"), Text::tr("The service under attack."), {&kInstances, &kWorkers, &kBacklog}},
                   true};

const auto kTtl = durationParam(
    "ttl", 60s, {1ms, limits::kDuration},
    {Text::tr("TTL"), Text::tr("How long an entry lives. A change affects only entries written after it.")});
const auto kLatency =
    durationParam("latency", 500us, {0s, 1min}, {Text::tr("Round trip"), Text::tr("What every Redis command takes.")});
const auto kCacheTimeout = durationParam(
    "timeout", 1s, kTimeouts,
    {Text::tr("Cache timeout"),
     Text::tr("After this long, or any other cache error, the attempt counts a miss and goes on without Redis.")});
const auto kStart = wordParam<CacheStart>(
    "start", {{"steady", Text::tr("Steady")}, {"cold", Text::tr("Cold")}, {"full", Text::tr("Full")}},
    {.label = Text::tr("Start"),
     .help = Text::tr("Steady: as after a long run. Cold: empty. Full: every row written at time 0."),
     .fixed = true});
const auto kMaxKeys = countParam(
    "max_keys", 0, {0, 1'000'000'000},
    {Text::tr("Most keys"), Text::tr("How many keys Redis can hold, markers and locks included. 0 is unlimited.")});
const auto kEviction = wordParam<Eviction>(
    "eviction",
    {{"allkeys-lru", Text::tr("Any key, LRU")},
     {"volatile-lru", Text::tr("Keys with a TTL, LRU")},
     {"noeviction", Text::tr("Nothing")}},
    {Text::tr("Evict"),
     Text::tr("What a full Redis removes. With nothing to remove it refuses writes, locks included.")});
const auto kOnWrite = wordParam<OnWrite>(
    "on_write",
    {{"delete", Text::tr("Delete the entry")},
     {"update", Text::tr("Update the entry")},
     {"nothing", Text::tr("Do nothing")}},
    {Text::tr("After a write"),
     Text::tr(
         "What an update or a delete does to Redis, and to its own instance's local cache, once it has committed.")});
const Section kCache{{"cache",
                      Text::tr("Redis"),
                      Text::tr("The shared cache."),
                      {&kTtl, &kLatency, &kCacheTimeout, &kStart, &kMaxKeys, &kEviction, &kOnWrite}},
                     true};

const auto kConnections = countParam(
    "connections", 10, {1, 1'000'000},
    {Text::tr("Connections"), Text::tr("Queries that can run at once. One queue feeds them, in order of arrival.")});
const auto kQueryTime = durationParam(
    "query_time", 10ms, {1us, 1h},
    {Text::tr("Query time"),
     Text::tr("The mean time for which a query holds its connection. Capacity is connections divided by this.")});
const auto kDistribution = wordParam<QueryDistribution>(
    "distribution",
    {{"exponential", Text::tr("Exponential")},
     {"constant", Text::tr("Constant")},
     {"lognormal", Text::tr("Lognormal")}},
    {Text::tr("Distribution"), Text::tr("How query times vary around their mean. The lognormal has a sigma of 1.")});
const auto kDatabaseTimeout = durationParam(
    "timeout", 2s, kTimeouts,
    {Text::tr("Query timeout"),
     Text::tr("The app stops waiting after this long and caches nothing. The database still runs the query.")});
const auto kQueueLimit =
    countParam("queue_limit", 10'000, {0, 10'000'000},
               {Text::tr("Queue limit"), Text::tr("Queries that may wait for a connection. Any more fail at once.")});
const Section kDatabase{{"database",
                         Text::tr("Database"),
                         Text::tr("The connection pool in front of SQLite."),
                         {&kConnections, &kQueryTime, &kDistribution, &kDatabaseTimeout, &kQueueLimit}},
                        true};

constexpr Range<double> kMultiples{1, 1000};

const auto kHitRate = shareParam(
    "hit_rate", 0.9,
    {.label = Text::tr("Low hit rate"), .help = Text::tr("Warn when the hit rate is under this."), .fixed = true});
const auto kCriticalHitRate = shareParam(
    "critical_hit_rate", 0.8,
    {.label = Text::tr("Critical hit rate"), .help = Text::tr("A hit rate under this is critical."), .fixed = true});
const auto kDatabaseLoad =
    numberParam("db_load", 1.5, kMultiples,
                {.label = Text::tr("Database load"),
                 .help = Text::tr("Warn when the database gets this many times its usual reads and writes."),
                 .unit = Text::tr("times the baseline"),
                 .fixed = true});
const auto kP99 = durationParam("p99", 500ms, kTimeouts,
                                {.label = Text::tr("p99 latency"),
                                 .help = Text::tr("It is critical when more than 1% of users wait longer than this."),
                                 .fixed = true});
const auto kExpiredKeys = numberParam("expired_keys", 3, kMultiples,
                                      {.label = Text::tr("Expired keys"),
                                       .help = Text::tr("Warn when keys expire this many times as fast as usual."),
                                       .unit = Text::tr("times the baseline"),
                                       .fixed = true});
const auto kPoolBusy = shareParam("db_busy", 0.9,
                                  {.label = Text::tr("Pool nearly full"),
                                   .help = Text::tr("Warn when more than this share of connection time is in use."),
                                   .fixed = true});
const auto kHold = durationParam("hold", 500ms, {0s, 1h},
                                 {.label = Text::tr("Holding time"),
                                  .help = Text::tr("An alert fires once its condition has held for this long."),
                                  .fixed = true});
const auto kClear = durationParam("clear", 2s, {0s, 1h},
                                  {.label = Text::tr("Clearing time"),
                                   .help = Text::tr("An alert ends once its condition has been gone for this long."),
                                   .fixed = true});
const Section kAlerts{
    {"alerts",
     Text::tr("Alerts"),
     Text::tr("When alerts fire. Each is judged over the last second."),
     {&kHitRate, &kCriticalHitRate, &kDatabaseLoad, &kP99, &kExpiredKeys, &kPoolBusy, &kHold, &kClear}},
    false};

TrafficConfig trafficFrom(const Values& values) {
    return {values.get(kRate),     values.get(kSkew),          values.get(kWrites),  values.get(kMissing),
            values.get(kOptional), values.get(kClientTimeout), values.get(kRetries), values.get(kBackoff)};
}

AppConfig appFrom(const Values& values) {
    return {static_cast<std::uint32_t>(values.get(kInstances)), values.get(kWorkers),
            static_cast<std::size_t>(values.get(kBacklog))};
}

CacheConfig cacheFrom(const Values& values) {
    return {values.get(kTtl),
            values.get(kLatency),
            values.get(kCacheTimeout),
            values.get(kStart),
            static_cast<std::size_t>(values.get(kMaxKeys)),
            values.get(kEviction),
            values.get(kOnWrite)};
}

DatabaseConfig databaseFrom(const Values& values) {
    return {values.get(kConnections), values.get(kQueryTime), values.get(kDistribution), values.get(kDatabaseTimeout),
            values.get(kQueueLimit)};
}

}  // namespace

Config::Config(const Settings& settings)
    : keys(settings.section(kData.key).get(kKeys)),
      traffic(trafficFrom(settings.section(kTraffic.key))),
      app(appFrom(settings.section(kApp.key))),
      cache(cacheFrom(settings.section(kCache.key))),
      database(databaseFrom(settings.section(kDatabase.key))),
      recorded(settings.recorded) {
    if (recorded) {
        keys = std::ssize(recorded->shares());
        traffic.rate = recorded->rate();
        traffic.writes = recorded->writeShare();
        traffic.missing = 0;
    }
    for (const auto& [key, values] : settings.defenses) {
        const auto deploy = findByKey(allDefenses(), key)->deploy;
        if (values && deploy != nullptr) deploy(*values, cache.deployment);
    }
}

AlertConfig::AlertConfig(const Settings& settings)
    : hitRate(settings.section(kAlerts.key).get(kHitRate)),
      criticalHitRate(settings.section(kAlerts.key).get(kCriticalHitRate)),
      databaseLoad(settings.section(kAlerts.key).get(kDatabaseLoad)),
      p99(settings.section(kAlerts.key).get(kP99)),
      expiredKeys(settings.section(kAlerts.key).get(kExpiredKeys)),
      poolBusy(settings.section(kAlerts.key).get(kPoolBusy)),
      hold(settings.section(kAlerts.key).get(kHold)),
      clear(settings.section(kAlerts.key).get(kClear)) {}

const std::vector<const Section*>& allSections() {
    static const std::vector<const Section*> kAll{&kData, &kTraffic, &kApp, &kCache, &kDatabase, &kAlerts};
    return kAll;
}

void attachTrace(Settings& world, const std::filesystem::path& folder, std::shared_ptr<const RecordedTraffic> known,
                 const std::stop_token& stop) {
    const Values& traffic = world.section(kTraffic.key);
    const auto name = traffic.find(kTrace);
    world.recorded.reset();
    if (!name) return;
    const TraceSource source{absolute(folder / *name).lexically_normal(), traffic.get(kTraceFormat),
                             traffic.get(kTraceSets)};
    world.sections[std::string(kTraffic.key)].given[std::string(kTrace.key)] = source.path;
    world.recorded =
        known && known->standsFor(source) ? std::move(known) : std::make_shared<RecordedTraffic>(source, stop);
}

bool isReplacedByTrace(std::string_view path) {
    return path == "data.keys" || path == "traffic.rate" || path == "traffic.skew" || path == "traffic.writes" ||
           path == "traffic.missing";
}

}  // namespace cachestorm
