#include "core/live/connection.h"

#include <csignal>
#include <ranges>

#include <adapters/libevent.h>
#include <async.h>

namespace cachestorm {
namespace {

constexpr Duration kBetweenTries = 10ms;

Connection& ownerOf(const redisAsyncContext* context) {
    return *static_cast<Connection*>(context->data);
}

}  // namespace

Connection::Connection(EventLoop& loop, RedisAddress address, std::vector<RedisCommand> greeting)
    : loop_(loop), address_(std::move(address)), greeting_(loginFor(address_)) {
    greeting_.append_range(std::views::as_rvalue(greeting));
    std::signal(SIGPIPE, SIG_IGN);
}

Connection::~Connection() {
    closing_ = true;
    if (context_ != nullptr) redisAsyncFree(context_);
}

bool Connection::connect() {
    if (context_ != nullptr) return true;
    // While a lost connection is still failing its commands, a new one would get their handlers.
    if (!handlers_.empty() || EventLoop::Clock::now() < nextTry_) return false;
    nextTry_ = EventLoop::Clock::now() + kBetweenTries;
    redisAsyncContext* context = address_.host.empty() ? redisAsyncConnectUnix(address_.socket.c_str())
                                                       : redisAsyncConnect(address_.host.c_str(), address_.port);
    if (context == nullptr) throw std::bad_alloc();
    if (context->err != 0) {
        redisAsyncFree(context);
        return false;
    }
    context_ = context;
    context->data = this;
    redisLibeventAttach(context, loop_.base());
    // hiredis frees the context after either.
    redisAsyncSetConnectCallback(context, [](const redisAsyncContext* tried, int status) {
        if (status != REDIS_OK) ownerOf(tried).context_ = nullptr;
    });
    redisAsyncSetDisconnectCallback(context, [](const redisAsyncContext* lost, int /*status*/) {
        if (ownerOf(lost).context_ == lost) ownerOf(lost).context_ = nullptr;
    });
    for (const auto& command : greeting_) send(command);
    return true;
}

void Connection::send(const RedisCommand& command, Handler handler) {
    const auto onReply = [](redisAsyncContext* context, void* reply, void* /*data*/) {
        Connection& self = ownerOf(context);
        const Handler first = std::move(self.handlers_.front());
        self.handlers_.pop_front();
        self.deliver(first, reply);
    };
    CommandView view(command);
    if (connect() && redisAsyncCommandArgv(context_, onReply, nullptr, view.count, view.words.data(),
                                           view.lengths.data()) == REDIS_OK) {
        handlers_.push_back(std::move(handler));
    } else {
        deliver(handler, nullptr);
    }
}

void Connection::subscribe(const std::string& channel, Handler onMessage) {
    if (context_ != nullptr || !connect()) return;
    onMessage_ = std::move(onMessage);
    const auto onReply = [](redisAsyncContext* context, void* reply, void* /*data*/) {
        const auto* parts = static_cast<const redisReply*>(reply);
        if (parts != nullptr && parts->elements == 3 && textOf(*parts->element[0]) == "message")
            ownerOf(context).deliver(ownerOf(context).onMessage_, parts->element[2]);
    };
    redisAsyncCommand(context_, onReply, nullptr, "SUBSCRIBE %s", channel.c_str());
}

void Connection::deliver(const Handler& handler, const void* reply) {
    if (closing_ || !handler) return;
    try {
        handler(static_cast<const redisReply*>(reply));
    } catch (...) {
        loop_.fail(std::current_exception());
    }
}

}  // namespace cachestorm
