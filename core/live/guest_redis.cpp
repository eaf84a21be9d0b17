#include "core/live/guest_redis.h"

#include "core/events/event_kind.h"
#include "core/live/process.h"
#include "core/live/redis_client.h"

namespace cachestorm {
namespace {

/// With room to spare: a name and a value of up to 64 bytes each, and entries in two tables that may just have doubled.
constexpr std::int64_t kBytesPerKey = 320;
/// The buffers of one panel's connection, and its scripts.
constexpr std::int64_t kBytesPerPanel = 128 << 10;
constexpr Duration kBackstop = 60s;
constexpr Duration kLongestSilence = 3s;
constexpr std::size_t kKeysPerUnlink = 500;
/// In a larger database, a last look for leftovers would take minutes.
constexpr std::int64_t kMostKeysToScan = 1'000'000;

/// Bytes until the server is at 90% of its limit, or of the machine's memory if it has none.
std::int64_t roomIn(const RedisInfo& info) {
    const std::int64_t limit =
        info.number("maxmemory") > 0 ? info.number("maxmemory") : info.number("total_system_memory");
    return limit > 0 ? limit / 10 * 9 - info.countedMemory() : INT64_MAX;
}

std::string megabytes(double bytes) {
    return fmt::format("{:.1f}", std::max(0.0, bytes) / 1e6);
}

bool everUses(const Scenario& scenario, const Panel& panel, std::string_view defense) {
    return panel.settings.defense(defense) != nullptr || std::ranges::any_of(scenario.events, [&](const Event& event) {
               return event.reaches(panel.name) && event.change.defense(defense) != nullptr;
           });
}

/// As if no key ever expired.
double mostKeysOf(const Scenario& scenario, const Panel& panel) {
    const Config config(scenario.settingsOf(panel));
    const bool tokens = everUses(scenario, panel, "fill_token");
    const bool locks = everUses(scenario, panel, "mutex") || everUses(scenario, panel, "logical_expiry");
    auto ids = static_cast<double>(config.keys) + static_cast<double>(scenario.events.size());
    if (tokens || everUses(scenario, panel, "null_cache")) {
        if (config.traffic.missing > 0) ids += static_cast<double>(config.keys);
        for (const auto& event : scenario.events) {
            if (event.kind != &events::penetration()) continue;
            ids += 1.1 * event.kind->load(event.values).rate * toSeconds(event.kind->timing(event.values).length);
        }
    }
    return ids * (tokens ? 2 : 1) + (locks ? static_cast<double>(config.app.workers * config.app.instances) : 0);
}

EnvironmentError outOfRoom(const RedisAddress& address) {
    return EnvironmentError(
        {Text::tr("The run was stopped before it could bring Redis at {0} to its memory limit."), address.shown()},
        Text::tr("Use a private Redis instead."));
}

}  // namespace

std::vector<GuestPass> admit(const Scenario& scenario, const RedisAddress& address, Time end) {
    const RedisInfo info = RedisClient(address).info();
    if (info.number("cluster_enabled") == 1 || info.text("role") != "master") {
        throw EnvironmentError(
            {Text::tr("Redis at {0} is a replica, a Sentinel or part of a cluster."), address.shown()},
            Text::tr("Name a single master, or use a private Redis."));
    }
    double keys = 0;
    for (const auto& panel : scenario.panels) keys += mostKeysOf(scenario, panel);
    const auto buffers = static_cast<double>(std::ssize(scenario.panels) * kBytesPerPanel);
    const auto room = static_cast<double>(roomIn(info));
    if (keys * kBytesPerKey + buffers > room) {
        throw EnvironmentError(
            {Text::tr("The run could take {0} MB of memory, and Redis at {1} has {2} MB to spare before it would evict "
                      "or refuse its own keys."),
             megabytes(keys * kBytesPerKey + buffers), address.shown(), megabytes(room)},
            Text::tr("Use fewer rows or panels, or a private Redis."));
    }
    const std::string run = randomHex().substr(0, 16);
    std::vector<GuestPass> passes;
    for (const auto& panel : scenario.panels) {
        const double share = mostKeysOf(scenario, panel) / keys;
        passes.push_back({address, fmt::format("cachestorm:{}:{}:", run, passes.size() + 1), end + kBackstop,
                          std::llround(share * (room - buffers) / kBytesPerKey), std::string(info.text("run_id"))});
    }
    return passes;
}

GuestRedis::GuestRedis(Scheduler& clock, Recorder& recorder, EventLoop& loop, const GuestPass& pass, RowId rows)
    : LiveCache(clock, recorder, recorder, loop, Wire(pass.prefix, pass.latestExpiry), rows),
      pass_(pass),
      connection_(loop, pass.address) {}

void GuestRedis::begin() {
    loadScripts(connection_);
    LiveCache::begin();
}

LiveCache::Route GuestRedis::routeFor(CacheKey /*key*/) {
    return outages_.empty() ? Route{&connection_} : Route{nullptr, std::ranges::max(outages_)};
}

void GuestRedis::review(const redisReply& reply) {
    heardAt_ = std::max(Time(), loop_.now());
    // The charts would show it as the scenario's doing.
    if (reply.type == REDIS_REPLY_ERROR) throw refusal(pass_.address, "a command", textOf(reply));
    // Attacks launched by hand were not in the estimate.
    if (std::ssize(mirror_) > pass_.mostKeys) throw outOfRoom(pass_.address);
}

std::vector<RedisCommand> GuestRedis::takeKeys() {
    std::vector<RedisCommand> commands;
    mirror_.removeIf([&](CacheKey key) {
        if (commands.empty() || commands.back().size() > kKeysPerUnlink) commands.push_back({"UNLINK"});
        commands.back().push_back(wire_.nameOf(key));
        return true;
    });
    dropChores();
    return commands;
}

void GuestRedis::flush() {
    for (const auto& command : takeKeys()) connection_.send(command);
}

Task<bool> GuestRedis::suffer(Outage outage) {
    const auto entry = outages_.insert(outages_.end(), outage.mode);
    flush();
    co_await clock_.sleep(outage.length);
    // Once more, for the writes that were on their way.
    flush();
    outages_.erase(entry);
    co_return true;
}

void GuestRedis::endInterval() {
    // INFO would count the owner's keys too.
    mirror_.sweep(clock_.now());
    recorder_.reach(Level::CacheKeys, static_cast<double>(mirror_.size()));

    if (clock_.now() > heardAt_ + kLongestSilence)
        throw EnvironmentError({Text::tr("Redis at {0} has stopped answering."), pass_.address.shown()});
    if (std::exchange(asking_, true)) return;
    connection_.send({"INFO"}, [this](const redisReply* reply) {
        asking_ = false;
        if (reply == nullptr) return;
        review(*reply);
        checkServer(RedisInfo(textOf(*reply)));
    });
}

void GuestRedis::checkServer(const RedisInfo& info) const {
    if (info.text("run_id") != pass_.runId)
        throw EnvironmentError({Text::tr("Redis at {0} has restarted during the run."), pass_.address.shown()});
    if (roomIn(info) < 0) throw outOfRoom(pass_.address);
}

void GuestRedis::clearUp() {
    dropChores();
    for (const Time limit = loop_.now() + 1s; !connection_.idle() && loop_.now() < limit;) {
        try {
            loop_.serve(limit);
        } catch (const EnvironmentError&) {
            // What ended the run must not keep its keys there.
        }
    }
    RedisClient client(pass_.address);
    for (const auto& command : takeKeys()) client.call(command);
    // Keys that the mirror took for dead may still wait for Redis's sweep.
    if (client.call({"DBSIZE"})->integer > kMostKeysToScan) return;
    client.scan(pass_.prefix + '*', [&](const std::vector<std::string>& keys) {
        RedisCommand unlink{"UNLINK"};
        unlink.insert(unlink.end(), keys.begin(), keys.end());
        if (!keys.empty()) client.call(unlink);
        return true;
    });
}

}  // namespace cachestorm
