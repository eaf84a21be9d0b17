#pragma once

#include <list>

#include "core/cache/keyspace.h"
#include "core/live/connection.h"
#include "core/live/wire.h"

namespace cachestorm {

/// The cache port on real Redis: what is the same whether the server is ours or the user's.
///
/// It keeps a mirror of the keys, from Redis's replies. No command is answered from it. It serves the inspector, and
/// the work that needs a list of keys, without scanning the server.
class LiveCache : public Cache {
public:
    void plant(CacheKey key, const CacheValue& value, Time expiresAt) final;
    void extendTtls(Duration by) final;
    void scan(const std::function<void(CacheKey, Time)>& visit) const final { mirror_.scan(clock_.now(), visit); }

    /// Planted keys wait until the run's start is fixed, as their TTLs depend on it.
    [[nodiscard]] std::size_t keysToPlant() const { return chores_.size(); }
    /// Call it once the loop knows when the run starts.
    virtual void begin();
    /// Call it when the run is over, however it ended.
    virtual void clearUp() {}

protected:
    /// The mirror counts expired keys into `mirrorRecorder`.
    LiveCache(Scheduler& clock, Recorder& recorder, Recorder& mirrorRecorder, EventLoop& loop, Wire wire, RowId rows);

    struct Route {
        /// Null for an outage that is played on our side.
        Connection* connection;
        OutageMode outage = OutageMode::Refuse;
    };

    virtual Route routeFor(CacheKey key) = 0;
    /// Null while a batch job could not store that key.
    virtual Connection* writerFor(CacheKey key) = 0;
    /// Sees each reply, after the mirror has.
    virtual void review(const redisReply& /*reply*/) {}

    void loadScripts(Connection& connection);
    void dropChores() { chores_.clear(); }
    /// Drops those keys from the mirror, and the work on them that is still waiting.
    void forget(const std::function<bool(CacheKey)>& doomed);

    Scheduler& clock_;
    Recorder& recorder_;
    EventLoop& loop_;
    Wire wire_;
    Keyspace mirror_;
    Duration timeout_{};

private:
    struct Order {
        CacheCommand command;
        Time expiresAt;
    };

    struct Trip {
        Order order;
        Connection* connection;
        /// Null for a chore, and once the caller has gone.
        CacheCall* call = nullptr;
        bool isChore = false;
    };
    using Trips = std::list<Trip>;

    void send(CacheCall& call) final;
    bool settle(CacheCall& call) final;
    void transmit(Trips::iterator trip);
    void receive(Trips::iterator trip, const redisReply* reply);
    void reflect(const Order& order);
    void doChores();

    Trips trips_;
    /// A batch goes out a little at a time, so that users' commands never queue behind all of it.
    std::deque<Order> chores_;
    std::size_t choresUnderWay_ = 0;
    bool choresHeld_ = true;
};

}  // namespace cachestorm
