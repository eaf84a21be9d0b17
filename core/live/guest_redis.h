#pragma once

#include "core/live/live_cache.h"

namespace cachestorm {

/// What one panel may do on a server that is not ours.
struct GuestPass {
    RedisAddress address;
    /// Of every key that it touches.
    std::string prefix;
    /// The backstop: no key lives longer.
    Time latestExpiry;
    std::int64_t mostKeys;
    /// Of the server process that was found fit.
    std::string runId;
};

/// Looks at the server, and gives each panel its pass for a run until `end`. Throws `EnvironmentError` if the server
/// is unfit, or if the run's keys could bring it near its memory limit.
[[nodiscard]] std::vector<GuestPass> admit(const Scenario& scenario, const RedisAddress& address, Time end);

/// A Redis that the user has named, and that may hold data that matters. Only keys under the pass's prefix are
/// touched, and outages are played on our side of the connection.
class GuestRedis final : public LiveCache {
public:
    GuestRedis(Scheduler& clock, Recorder& recorder, EventLoop& loop, const GuestPass& pass, RowId rows);

    void configure(const CacheConfig& config) override { timeout_ = config.timeout; }
    void flush() override;
    Task<bool> suffer(Outage outage) override;
    void reconnect() override {}
    void endInterval() override;
    void begin() override;
    void clearUp() override;

private:
    Route routeFor(CacheKey key) override;
    Connection* writerFor(CacheKey key) override { return routeFor(key).connection; }
    void review(const redisReply& reply) override;
    /// Empties the mirror, and gives the commands that remove what it held.
    std::vector<RedisCommand> takeKeys();
    void checkServer(const RedisInfo& info) const;

    GuestPass pass_;
    Connection connection_;
    std::list<OutageMode> outages_;
    Time heardAt_{};
    bool asking_ = false;
};

}  // namespace cachestorm
