#include "core/metrics/metric.h"

#include <cmath>

#include <fmt/format.h>

#include "core/scenario/parameter.h"

namespace cachestorm {
namespace {

using Figure = std::optional<double>;

template <Counter counter>
Figure counted(const Frame& frame) {
    return frame.count(counter);
}

template <Outcome outcome>
Figure ended(const Frame& frame) {
    return static_cast<double>(frame.users[outcome] + frame.attackers[outcome]);
}

template <Level level>
Figure peak(const Frame& frame) {
    return frame.peaks[level];
}

Figure unfinished(const Frame& frame) {
    return frame.count(Counter::Requests) - frame.finished();
}

Figure inMilliseconds(std::optional<Duration> latency) {
    return latency ? Figure(toMilliseconds(*latency)) : std::nullopt;
}

constexpr auto kCount = MetricUnit::Count;
constexpr auto kShare = MetricUnit::Share;
constexpr auto kMilliseconds = MetricUnit::Milliseconds;

const std::vector<Metric> kMetrics{
    {"requests", kCount, counted<Counter::Requests>, Text::tr("Requests"),
     Text::tr("Reads that arrived, from users and attackers. Retries are not counted.")},
    {"correct", kCount, ended<Outcome::Correct>, Text::tr("Correct"),
     Text::tr("Requests that got the current row, or a true \"not found\".")},
    {"stale", kCount, ended<Outcome::Stale>, Text::tr("Stale"),
     Text::tr("Requests that got an older version than the row had when they arrived.")},
    {"wrong", kCount, ended<Outcome::Wrong>, Text::tr("Wrong"),
     Text::tr("Requests told \"not found\" about a row that existed from their arrival to their answer.")},
    {"degraded", kCount, ended<Outcome::Degraded>, Text::tr("Degraded"),
     Text::tr("Requests that got a stand-in instead of the row.")},
    {"rejected", kCount, ended<Outcome::Rejected>, Text::tr("Rejected"),
     Text::tr("Requests that a defense refused, attackers' included.")},
    {"failed", kCount, ended<Outcome::Failed>, Text::tr("Failed"),
     Text::tr("Requests whose last attempt ended in a timeout or an error.")},
    {"unfinished", kCount, unfinished, Text::tr("Unfinished"),
     Text::tr("Requests still in flight at the end of the run."), true},
    {"success_rate", kShare, [](const Frame& frame) { return frame.successRate(); }, Text::tr("Success rate"),
     Text::tr("Among real users' finished requests, the share that is correct or stale.")},
    {"answered_rate", kShare, [](const Frame& frame) { return frame.answeredRate(); }, Text::tr("Answered rate"),
     Text::tr("Among real users' finished requests, the share that is correct, stale or degraded.")},
    {"expired_served", kCount, counted<Counter::ExpiredServed>, Text::tr("Served past expiry"),
     Text::tr("Answers served from an entry past its logical expiry.")},
    {"cache_hits", kCount, counted<Counter::CacheHits>, Text::tr("Cache hits"),
     Text::tr("Attempts answered by the local cache or by their first Redis GET, null markers included.")},
    {"cache_misses", kCount, counted<Counter::CacheMisses>, Text::tr("Cache misses"),
     Text::tr("Attempts whose first Redis GET gave no answer. Reading again under a lock does not count.")},
    {"hit_rate", kShare, [](const Frame& frame) { return frame.hitRate(); }, Text::tr("Hit rate"),
     Text::tr("Hits as a share of hits and misses.")},
    {"db_queries", kCount, counted<Counter::DbQueries>, Text::tr("Database queries"),
     Text::tr("Reads, counted when they are sent, so demand can exceed capacity.")},
    {"db_writes", kCount, counted<Counter::DbWrites>, Text::tr("Database writes"),
     Text::tr("Writes, counted when they are sent.")},
    {"db_busy", kShare, [](const Frame& frame) { return frame.databaseBusy(); }, Text::tr("Database busy"),
     Text::tr("The share of connection time in use.")},
    {"db_queue", kCount, peak<Level::DbQueue>, Text::tr("Longest query queue"),
     Text::tr("The most queries that waited for a connection at once.")},
    {"workers_busy", kShare, peak<Level::WorkersBusy>, Text::tr("Most workers busy"),
     Text::tr("The largest share of all workers in use at once.")},
    {"latency_mean_ms", kMilliseconds, [](const Frame& frame) { return inMilliseconds(frame.latencies.mean()); },
     Text::tr("Mean latency"), Text::tr("For real users, from arrival to outcome, failures and retries included.")},
    {"latency_p50_ms", kMilliseconds,
     [](const Frame& frame) { return inMilliseconds(frame.latencies.percentile(0.5)); }, Text::tr("Median latency"),
     Text::tr("Half of real users' requests finished within this time.")},
    {"latency_p99_ms", kMilliseconds,
     [](const Frame& frame) { return inMilliseconds(frame.latencies.percentile(0.99)); }, Text::tr("p99 latency"),
     Text::tr("99% of real users' requests finished within this time.")},
    {"latency_max_ms", kMilliseconds, [](const Frame& frame) { return inMilliseconds(frame.latencies.max()); },
     Text::tr("Longest latency"), Text::tr("The slowest of real users' requests.")},
    {"cache_keys", kCount, peak<Level::CacheKeys>, Text::tr("Keys in Redis"),
     Text::tr(
         "Keys held at the end of the interval, as DBSIZE counts them: locks too, and dead keys not yet removed.")},
    {"expired_keys", kCount, counted<Counter::ExpiredKeys>, Text::tr("Expired keys"),
     Text::tr("Keys removed because their TTL had run out.")},
    {"evicted_keys", kCount, counted<Counter::EvictedKeys>, Text::tr("Evicted keys"),
     Text::tr("Keys removed to make room.")},
    {"retries", kCount, counted<Counter::Retries>, Text::tr("Retries"), Text::tr("Attempts after a request's first.")},
    {"backlog", kCount, peak<Level::Backlog>, Text::tr("Longest backlog"),
     Text::tr("The most attempts that waited for a worker at once.")},
    {"dropped", kCount, counted<Counter::Dropped>, Text::tr("Dropped"),
     Text::tr("Attempts and writes that found the backlog full.")},
    {"filtered", kCount, counted<Counter::Filtered>, Text::tr("Filtered"),
     Text::tr("Attempts that a Bloom filter answered with \"not found\".")},
    {"local_hits", kCount, counted<Counter::LocalHits>, Text::tr("Local hits"),
     Text::tr("The cache hits that came from a local cache.")},
    {"cache_errors", kCount, counted<Counter::CacheErrors>, Text::tr("Cache errors"),
     Text::tr("Redis commands that were refused or timed out.")},
    {"load_waits", kCount, counted<Counter::LoadWaits>, Text::tr("Waits for a load"),
     Text::tr("Attempts that waited for another attempt's load, under a lock or singleflight.")},
    {"db_empty", kCount, counted<Counter::DbEmpty>, Text::tr("Empty queries"),
     Text::tr("Queries that found no row, counted when they run.")},
    {"db_repeated", kCount, counted<Counter::DbRepeated>, Text::tr("Repeated queries"),
     Text::tr("Queries sent while another for the same row was waiting or running.")},
    {"breakers_open", kCount, peak<Level::BreakersOpen>, Text::tr("Breakers open"),
     Text::tr("Instances whose breaker is open or probing at the end of the interval.")},
};

}  // namespace

const std::vector<const Metric*>& allMetrics() {
    static const auto kAll = [] {
        std::vector<const Metric*> all;
        all.reserve(kMetrics.size());
        for (const auto& metric : kMetrics) all.push_back(&metric);
        return all;
    }();
    return kAll;
}

const std::vector<const Metric*>& headlineMetrics() {
    static const auto kHeadlines = [] {
        std::vector<const Metric*> headlines;
        for (const auto* key : {"requests", "success_rate", "answered_rate", "hit_rate", "db_queries", "db_busy",
                                "db_queue", "workers_busy", "latency_p50_ms", "latency_p99_ms", "latency_max_ms",
                                "stale", "wrong", "degraded", "rejected", "failed"}) {
            headlines.push_back(findByKey(allMetrics(), key));
        }
        return headlines;
    }();
    return kHeadlines;
}

std::string formatMetric(MetricUnit unit, std::optional<double> value) {
    if (!value) return "–";
    const auto whole = [&] {
        return fmt::format("{}", fmt::group_digits(static_cast<std::uint64_t>(std::llround(*value))));
    };
    switch (unit) {
        case MetricUnit::Count: return whole();
        case MetricUnit::Share:
            // "100%" must mean all, and "0%" none.
            if (*value == 0 || *value == 1) return fmt::format("{:.0f}%", *value * 100);
            return fmt::format("{:.1f}%", std::clamp(*value * 100, 0.1, 99.9));
        case MetricUnit::Milliseconds: return (*value < 99.95 ? fmt::format("{:.1f}", *value) : whole()) + " ms";
    }
    return {};
}

}  // namespace cachestorm
