#pragma once

#include "core/service/ports.h"

namespace cachestorm {

/// One attempt's claim to a `SET NX PX` lock.
class RedisLock {
public:
    RedisLock(Ports& ports, CacheKey key, Duration lease)
        : ports_(ports), key_(key), lease_(lease), token_(ports.newToken()) {}

    /// The reply is `Ok` for the winner.
    CacheCall acquire() { return ports_.cache.call({Verb::SetIfAbsent, key_, {.content = token_}, lease_}); }

    /// Without the owner check it is a plain DEL, which may remove another holder's lock.
    CacheCall release(bool ownerCheck) {
        return ports_.cache.call(
            {.verb = ownerCheck ? Verb::DeleteIfOwned : Verb::Delete, .key = key_, .token = token_});
    }

    /// Renews the lease every third of it, until the task is destroyed or the lock is lost.
    Task<> watchdog() {
        const CacheCommand renew{.verb = Verb::RenewIfOwned, .key = key_, .ttl = lease_, .token = token_};
        for (;;) {
            co_await ports_.clock.sleep(lease_ / 3);
            const CacheReply reply = co_await ports_.cache.call(renew);
            if (!reply.ok()) co_return {};
        }
    }

    /// Ask after winning: true if this holder dies before it can fill or unlock.
    bool holderDies() {
        if (ports_.doomedLockHolders == 0) return false;
        --ports_.doomedLockHolders;
        return true;
    }

private:
    using Verb = CacheCommand::Verb;

    Ports& ports_;
    CacheKey key_;
    Duration lease_;
    std::uint32_t token_;
};

}  // namespace cachestorm
