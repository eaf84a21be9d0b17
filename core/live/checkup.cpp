#include "core/live/checkup.h"

#include <cmath>
#include <ranges>
#include <unordered_map>

#include "core/live/redis_client.h"
#include "core/metrics/metric.h"
#include "core/runtime/parallel.h"
#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

/// Less than this share, or this many keys, is no avalanche.
constexpr double kAlarmingShare = 0.1;
constexpr double kAlarmingKeys = 20;
/// Under steady writes, ever fewer keys have ever more life left. So a stretch that is this much fuller than the time
/// before it was written as a batch.
constexpr double kAlarmingDensity = 3;

using Lives = std::vector<Duration>;

/// The first and the end of the fullest stretch of sorted lives.
std::pair<Lives::iterator, Lives::iterator> fullestStretch(Lives& lives) {
    std::pair best(lives.begin(), lives.begin());
    for (auto first = lives.begin(), end = first; first != lives.end(); ++first) {
        while (end != lives.end() && *end - *first <= ExpiryBurst::kLength) ++end;
        if (end - first > best.second - best.first) best = {first, end};
    }
    return best;
}

/// A round length that holds nearly all lives: a few keys with a year to go must not squeeze the rest into one bar.
Duration horizonFor(const Lives& lives) {
    const Duration most = lives.empty() ? 0s : lives[lives.size() * 95 / 100];
    for (const Duration round :
         std::initializer_list<Duration>{6s, 30s, 1min, 2min, 6min, 10min, 30min, 1h, 2h, 6h, 12h, 30h}) {
        if (most < round) return round;
    }
    return (most / 120h + 1) * 120h;
}

Message avalancheWarning(const ExpiryBurst& burst) {
    const auto in = [&](Duration unit) { return std::llround(toSeconds(burst.in) / toSeconds(unit)); };
    const auto share = fmt::format("{:.0f}%", 100 * burst.share);
    if (burst.in >= 2h)
        return {Text::tr("Avalanche ahead: {0} of keys expire within the same 2 s, in {1} hours."), share, in(1h)};
    if (burst.in >= 2min)
        return {Text::tr("Avalanche ahead: {0} of keys expire within the same 2 s, in {1} minutes."), share, in(1min)};
    return {Text::tr("Avalanche ahead: {0} of keys expire within the same 2 s, in {1} seconds."), share, in(1s)};
}

}  // namespace

Checkup::Checkup(std::string shownAddress, RedisInfo serverInfo, int databaseNumber, Lives lives,
                 std::int64_t keysWithoutTtl, bool completeSample)
    : server(std::move(shownAddress)),
      info(std::move(serverInfo)),
      database(databaseNumber),
      sampled(std::ssize(lives) + keysWithoutTtl),
      withoutTtl(keysWithoutTtl),
      complete(completeSample) {
    std::ranges::sort(lives);
    if (!lives.empty()) longestLife = lives.back();
    horizon = horizonFor(lives);
    for (const Duration life : lives) {
        if (life < horizon) ++expiring.at(static_cast<std::size_t>(life / (horizon / kBins)));
        if (life >= horizon) ++beyondHorizon;
    }
    for (Lives rest = lives; !rest.empty();) {
        const auto [first, end] = fullestStretch(rest);
        const auto keys = static_cast<double>(end - first);
        const ExpiryBurst burst{first[(end - first) / 2], keys / static_cast<double>(sampled)};
        if (!peak) peak = burst;
        if (burst.share < kAlarmingShare || keys < kAlarmingKeys) break;
        const auto earlier = static_cast<double>(std::ranges::lower_bound(lives, *first) - lives.begin());
        // With less than a second before it, there is nothing to compare with.
        if (*first >= 1s && keys / toSeconds(ExpiryBurst::kLength) > kAlarmingDensity * earlier / toSeconds(*first))
            avalanches.push_back(burst);
        rest.erase(first, end);
    }
}

std::optional<double> Checkup::hitRate() const {
    const auto hits = static_cast<double>(info.number("keyspace_hits"));
    return ratio(hits, hits + static_cast<double>(info.number("keyspace_misses")));
}

std::vector<Message> Checkup::warnings() const {
    auto found = avalanches | std::views::transform(avalancheWarning) | std::ranges::to<std::vector>();
    const std::string_view policy = info.text("maxmemory_policy");
    const auto lasting = ratio(static_cast<double>(withoutTtl), static_cast<double>(sampled));
    const auto share = formatMetric(MetricUnit::Share, lasting);
    const bool limited = info.number("maxmemory") > 0;
    if (withoutTtl > 0 && policy.starts_with("allkeys")) {
        found.emplace_back(
            limited
                ? Text::tr("{0} of keys have no TTL, and the eviction policy {1} removes them too when memory is full.")
                : Text::tr("{0} of keys have no TTL, and the eviction policy {1} will remove them too once maxmemory "
                           "is set."),
            share, policy);
    } else if (limited && lasting > 0.5) {
        found.emplace_back(Text::tr("{0} of keys have no TTL, so under the eviction policy {1} they can fill the "
                                    "memory, and Redis then refuses writes."),
                           share, policy);
    }
    return found;
}

Checkup checkUp(const RedisAddress& address, const std::string& pattern, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    RedisClient client(address);
    // First, as PTTL counts as a hit.
    RedisInfo info = client.info();
    const auto began = Clock::now();
    // Counted from `began`, so that keys which expire together agree however long the scan takes. SCAN may give a
    // key twice.
    std::unordered_map<std::size_t, Duration> deadlines;
    const bool complete = client.scan(pattern, [&](const std::vector<std::string>& keys) {
        throwIfCancelled(stop);
        std::vector<RedisCommand> questions;
        questions.reserve(keys.size());
        for (const auto& key : keys) questions.push_back({"PTTL", key});
        const auto replies = client.callAll(questions);
        const Duration elapsed = Clock::now() - began;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            constexpr long long kGone = -2;
            constexpr long long kCentury = 100 * 8760h / 1ms;
            const long long left = replies[index]->integer;
            if (left == kGone) continue;
            deadlines[std::hash<std::string>()(keys[index])] =
                left < 0 ? kNever : elapsed + std::chrono::milliseconds(std::min(left, kCentury));
        }
        return deadlines.size() < limits::kSampledKeys && elapsed < limits::kSamplingTime;
    });

    const Duration elapsed = Clock::now() - began;
    Lives lives;
    std::int64_t withoutTtl = 0;
    for (const auto& [key, deadline] : deadlines) {
        if (deadline == kNever) ++withoutTtl;
        if (deadline != kNever && deadline >= elapsed) lives.push_back(deadline - elapsed);
    }
    return {address.shown(), std::move(info), address.database, std::move(lives), withoutTtl, complete};
}

}  // namespace cachestorm
