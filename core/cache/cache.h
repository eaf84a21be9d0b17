#pragma once

#include <functional>

#include "core/metrics/recorder.h"
#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"
#include "core/scenario/config.h"

namespace cachestorm {

/// The keys that concern one row share a hash tag, and so a shard.
struct CacheKey {
    enum class Kind : std::uint8_t { Row, Lock, GlobalLock, FillToken, Filter };

    RowId id = 0;
    Kind kind = Kind::Row;

    bool operator==(const CacheKey&) const = default;
};

/// What a key holds.
struct CacheValue {
    /// The logical expiry.
    Time freshUntil = kNever;
    /// The row's version, 0 for a null marker, or the token of a lock's owner.
    std::uint32_t content = 0;
    /// What loading the row took.
    std::chrono::duration<float> loadTime{};
};

struct CacheCommand {
    enum class Verb : std::uint8_t {
        /// The reply tells the key's expiry too.
        Get,
        Set,
        SetIfAbsent,
        /// The same, but a reply of `Nil` carries the value that was there.
        Reserve,
        Delete,
        // The others are scripts, which act only if the key, or for a fill its token key, still holds `token`.
        DeleteIfOwned,
        RenewIfOwned,
        SetIfTokenValid,
    };

    Verb verb;
    CacheKey key;
    CacheValue value = {};
    /// `kNever` for a key that does not expire.
    Duration ttl = kNever;
    std::uint32_t token = 0;
};

struct CacheReply {
    enum class Status : std::uint8_t { Ok, Nil, Error };

    Status status = Status::Nil;
    CacheValue value = {};
    Time expiresAt = kNever;

    /// Its logical or physical expiry, whichever comes first.
    [[nodiscard]] Time deadline() const { return std::min(value.freshUntil, expiresAt); }
    [[nodiscard]] bool ok() const { return status == Status::Ok; }
    [[nodiscard]] bool error() const { return status == Status::Error; }
};

enum class OutageMode { Refuse, Hang };

struct Outage {
    Duration length;
    OutageMode mode;
    std::int64_t shard;
};

class CacheCall;

/// The cache port: commands for the service, faults for events, and a view from outside for measurements.
class Cache {
public:
    virtual ~Cache() = default;

    /// Await it for the reply.
    [[nodiscard]] CacheCall call(const CacheCommand& command);
    [[nodiscard]] CacheCall get(CacheKey key);

    virtual void configure(const CacheConfig& config) = 0;
    /// Stores at once, as another program would have. Nothing is stored while the key's server is down.
    virtual void plant(CacheKey key, const CacheValue& value, Time expiresAt) = 0;
    virtual void flush() = 0;
    virtual void extendTtls(Duration by) = 0;
    /// Ends when Redis answers again, and tells whether it lost data.
    virtual Task<bool> suffer(Outage outage) = 0;
    /// The app has restarted, and looks its master up afresh.
    virtual void reconnect() = 0;
    virtual void endInterval() = 0;
    /// Visits each live key with its logical or physical deadline, without using it.
    virtual void scan(const std::function<void(CacheKey, Time)>& visit) const = 0;

protected:
    friend CacheCall;
    /// Arranges for the call's timer to fire. A call that is destroyed before then is dropped.
    virtual void send(CacheCall& call) = 0;
    /// Fills in the reply when the timer fires, or sets the timer again and returns false.
    virtual bool settle(CacheCall& call) = 0;
};

/// One round trip.
class CacheCall final : public Timer {
public:
    CacheCall(Cache& cache, const CacheCommand& sent) : command(sent), cache_(cache) {}
    /// A GET, built in place. As a temporary it is stored in pieces and loaded whole, which stalls a processor.
    CacheCall(Cache& cache, CacheKey key) : command{CacheCommand::Verb::Get, key}, cache_(cache) {}
    ~CacheCall() {
        if (keptAt != nullptr) *keptAt = nullptr;
    }

    static bool await_ready() { return false; }
    void await_suspend(std::coroutine_handle<> caller) {
        caller_ = caller;
        cache_.send(*this);
    }
    const CacheReply& await_resume() const { return reply; }

    CacheCommand command;
    CacheReply reply;
    Time timesOutAt{};
    /// Where a real cache remembers this call until its reply comes, which may be after the caller has gone.
    CacheCall** keptAt = nullptr;

private:
    void fire() override {
        if (cache_.settle(*this)) caller_.resume();
    }

    Cache& cache_;
    std::coroutine_handle<> caller_;
};

inline CacheCall Cache::call(const CacheCommand& command) {
    return {*this, command};
}

inline CacheCall Cache::get(CacheKey key) {
    return {*this, key};
}

}  // namespace cachestorm
