#pragma once

#include <QString>

#include "core/live/redis_server.h"
#include "core/units.h"

namespace cachestorm::testing {

/// A real server with a password, which stands for a user's own.
class TestRedis {
public:
    static constexpr auto kPassword = "s3cr3t-pa55";

    explicit TestRedis(std::string_view configuration = {}) : server(folder_.path() / "user", kPassword) {
        server.configure(configuration);
        server.start();
        server.await([](RedisClient& client) { return client.call({"PING"}) != nullptr; });
        client_.emplace(server.address());
    }

    RedisClient& client() { return client_.value(); }
    long long number(const RedisCommand& command) { return client().call(command)->integer; }
    [[nodiscard]] QString url(const QString& password = kPassword) const {
        return "redis://" + (password.isEmpty() ? "" : ':' + password + '@') +
               "127.0.0.1:" + QString::number(server.port());
    }

    /// Each lives for `life` and `step` longer than the one before. Without a life they have no TTL.
    void store(const std::string& prefix, int count, std::optional<Duration> life, Duration step = {}) {
        std::vector<RedisCommand> commands;
        for (int index = 0; index < count; ++index) {
            auto& command = commands.emplace_back(RedisCommand{"SET", prefix + std::to_string(index), "value"});
            if (life) command.insert(command.end(), {"PX", std::to_string((*life + step * index) / 1ms)});
        }
        client().callAll(commands);
    }

private:
    PrivateFolder folder_;
    std::optional<RedisClient> client_;

public:
    RedisServer server;
};

}  // namespace cachestorm::testing
