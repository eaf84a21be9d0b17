#pragma once

#include <string>
#include <string_view>

namespace cachestorm {

/// Where a Redis listens, and how to log in.
struct RedisAddress {
    /// Empty for a unix socket.
    std::string host = {};
    int port = 6379;
    std::string socket = {};
    std::string user = {};
    std::string password = {};
    int database = 0;

    /// For messages: without the user and the password.
    [[nodiscard]] std::string shown() const;
    /// Decided from the text alone. Any name but "localhost" counts as another machine.
    [[nodiscard]] bool isLoopback() const;

    bool operator==(const RedisAddress&) const = default;
};

/// Reads `redis://user:password@host:port/db` or `unix:///path?db=N`. Without a password, it takes that in
/// `REDISCLI_AUTH`. Throws an `InputError` that never repeats the text.
[[nodiscard]] RedisAddress parseRedisUrl(std::string_view url);

}  // namespace cachestorm
