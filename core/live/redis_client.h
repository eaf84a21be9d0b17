#pragma once

#include <functional>
#include <memory>

#include "core/error.h"
#include "core/live/protocol.h"

namespace cachestorm {

/// A blocking connection, for setting up, looking and clearing up. Every failure, an error reply included, throws
/// `EnvironmentError`.
class RedisClient {
public:
    using Reply = std::unique_ptr<redisReply, void (*)(void*)>;

    /// Connects and logs in.
    explicit RedisClient(RedisAddress address);

    Reply call(const RedisCommand& command) { return std::move(callAll({command}).front()); }
    /// In one round trip.
    std::vector<Reply> callAll(const std::vector<RedisCommand>& commands);
    RedisInfo info() { return RedisInfo(textOf(*call({"INFO"}))); }

    /// Hands over the keys that match, a few hundred at a time, for as long as `visit` returns true. It rests in
    /// between, so that it takes at most a fifth of the server's time. True if it has seen them all.
    bool scan(const std::string& pattern, const std::function<bool(const std::vector<std::string>&)>& visit);

private:
    RedisAddress address_;
    std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
};

/// For an error reply. That to AUTH is never repeated, as it can hold the password.
[[nodiscard]] EnvironmentError refusal(const RedisAddress& address, std::string_view command, std::string_view reply);

}  // namespace cachestorm
