#pragma once

#include <functional>
#include <stop_token>

#include "core/live/process.h"
#include "core/live/redis_client.h"

namespace cachestorm {

/// The path of redis-server or valkey-server. Throws an `EnvironmentError` that says how to get one.
[[nodiscard]] std::filesystem::path findRedisServer();

/// A redis-server of our own, which we reach by a unix socket in its folder. It dies with the thread that starts it.
class RedisServer {
public:
    enum class Role { Data, Sentinel };

    /// With a password, it also listens on a loopback port, for the other servers.
    RedisServer(std::filesystem::path folder, std::string password = {}, Role role = Role::Data);

    [[nodiscard]] const RedisAddress& address() const { return address_; }
    [[nodiscard]] int port() const { return port_.value().number(); }

    /// Adds lines to the configuration of every later start.
    void configure(std::string_view lines);
    /// Kills it first if it runs. `once` is configuration for this start only.
    void start(std::string_view once = {});
    void kill();
    void freeze();

    /// Throws `EnvironmentError`, with the end of its log, if it has ended without being killed.
    void checkAlive();
    /// Tries until `ready` returns true without throwing. Throws `Cancelled` or `EnvironmentError`.
    void await(const std::function<bool(RedisClient&)>& ready, const std::stop_token& stop = {});

private:
    std::filesystem::path folder_;
    RedisAddress address_;
    Role role_;
    std::optional<HeldPort> port_;
    std::string configuration_;
    std::optional<Process> process_;
    bool killed_ = false;
};

}  // namespace cachestorm
