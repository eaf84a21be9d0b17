#pragma once

#include <deque>
#include <functional>

#include "core/live/event_loop.h"
#include "core/live/protocol.h"

struct redisAsyncContext;

namespace cachestorm {

/// An asynchronous, pipelined connection. It connects when it is first used, and again after it is lost.
class Connection {
public:
    /// The reply is null if the connection is lost or refused.
    using Handler = std::function<void(const redisReply*)>;

    /// The greeting is sent after each login.
    Connection(EventLoop& loop, RedisAddress address, std::vector<RedisCommand> greeting = {});
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    /// Calls no handler.
    ~Connection();

    void send(const RedisCommand& command, Handler handler = {});
    /// Gives the connection over to a channel. Call it again from time to time, in case the connection was lost.
    void subscribe(const std::string& channel, Handler onMessage);

    [[nodiscard]] bool idle() const { return handlers_.empty(); }

private:
    bool connect();
    void deliver(const Handler& handler, const void* reply);

    EventLoop& loop_;
    RedisAddress address_;
    std::vector<RedisCommand> greeting_;
    redisAsyncContext* context_ = nullptr;
    EventLoop::Clock::time_point nextTry_;
    std::deque<Handler> handlers_;
    Handler onMessage_;
    bool closing_ = false;
};

}  // namespace cachestorm
