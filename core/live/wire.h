#pragma once

#include <optional>

#include "core/cache/cache.h"
#include "core/live/protocol.h"

namespace cachestorm {

/// How the service's commands are spelt for a real Redis. A key is `prefix{id}:kind`. A value is its content, its
/// logical and physical expiry and its load time, so that one GET tells them all.
class Wire {
public:
    /// No key lives past `latestExpiry`.
    explicit Wire(std::string prefix = {}, Time latestExpiry = kNever)
        : prefix_(std::move(prefix)), latestExpiry_(latestExpiry) {}

    /// Every script that `encode` uses.
    static const std::vector<std::string>& scripts();
    /// From now on that script goes by its digest.
    void scriptLoaded(const std::string& script, std::string_view digest) { digests_[&script] = digest; }
    void forgetScripts() { digests_.clear(); }
    /// Values are filled up to this length, so that a number of keys is an amount of memory.
    void padValues(std::size_t bytes) { valueBytes_ = bytes; }

    [[nodiscard]] std::string nameOf(CacheKey key) const;
    [[nodiscard]] std::optional<CacheKey> keyNamed(std::string_view name) const;

    /// `expiresAt` stands in for the command's TTL.
    [[nodiscard]] RedisCommand encode(const CacheCommand& command, Time expiresAt, Time now) const;
    [[nodiscard]] static CacheReply decode(CacheCommand::Verb verb, const redisReply* reply);

private:
    [[nodiscard]] RedisCommand run(const std::string& script, std::initializer_list<CacheKey> keys,
                                   std::uint32_t token) const;

    std::string prefix_;
    Time latestExpiry_;
    std::size_t valueBytes_ = 0;
    std::map<const std::string*, std::string> digests_;
};

}  // namespace cachestorm
