#include "core/live/redis_client.h"

#include <csignal>
#include <span>
#include <thread>

#include "core/scenario/names.h"
#include "core/units.h"

namespace cachestorm {
namespace {

constexpr timeval kTimeout{3, 0};

redisContext* connect(const RedisAddress& address) {
    // hiredis writes to a closed socket without a guard, which would end the program.
    std::signal(SIGPIPE, SIG_IGN);
    return address.host.empty() ? redisConnectUnixWithTimeout(address.socket.c_str(), kTimeout)
                                : redisConnectWithTimeout(address.host.c_str(), address.port, kTimeout);
}

}  // namespace

EnvironmentError refusal(const RedisAddress& address, std::string_view command, std::string_view reply) {
    if (command == "AUTH") {
        return EnvironmentError(
            {Text::tr("Redis at {0} did not accept the user name or the password."), address.shown()},
            Text::tr("Correct them, or leave them out if it needs none."));
    }
    if (reply.starts_with("NOAUTH")) {
        return EnvironmentError({Text::tr("Redis at {0} needs a password."), address.shown()},
                                Text::tr("Give it in REDISCLI_AUTH, or in the address."));
    }
    constexpr std::size_t kLongest = 200;
    std::string words(reply.substr(0, kLongest));
    std::erase_if(words, [](unsigned char byte) { return byte < ' ' || byte > '~'; });
    return EnvironmentError({Text::tr("Redis at {0} refused {1}: {2}"), address.shown(), command, words});
}

RedisClient::RedisClient(RedisAddress address) : address_(std::move(address)), context_(connect(address_), redisFree) {
    if (!context_) throw std::bad_alloc();
    if (context_->err != 0) {
        throw EnvironmentError({Text::tr("Cannot connect to Redis at {0}: {1}."), address_.shown(),
                                static_cast<const char*>(context_->errstr)},
                               Text::tr("Check the address, and that the server is running."));
    }
    redisSetTimeout(context_.get(), kTimeout);
    for (const auto& command : loginFor(address_)) call(command);
}

std::vector<RedisClient::Reply> RedisClient::callAll(const std::vector<RedisCommand>& commands) {
    for (const auto& command : commands) {
        CommandView view(command);
        redisAppendCommandArgv(context_.get(), view.count, view.words.data(), view.lengths.data());
    }
    std::vector<Reply> replies;
    while (replies.size() < commands.size()) {
        void* reply = nullptr;
        if (redisGetReply(context_.get(), &reply) != REDIS_OK) {
            throw EnvironmentError({context_->err == REDIS_ERR_PROTOCOL
                                        ? Text::tr("The server at {0} does not speak Redis's protocol.")
                                        : Text::tr("Redis at {0} has stopped answering."),
                                    address_.shown()});
        }
        replies.emplace_back(static_cast<redisReply*>(reply), freeReplyObject);
    }
    for (std::size_t index = 0; index < replies.size(); ++index) {
        if (replies[index]->type == REDIS_REPLY_ERROR)
            throw refusal(address_, commands[index].front(), textOf(*replies[index]));
    }
    return replies;
}

bool RedisClient::scan(const std::string& pattern, const std::function<bool(const std::vector<std::string>&)>& visit) {
    constexpr int kRestPerWork = 4;
    // A long round trip is the network's time, not the server's.
    constexpr Duration kLongestRest = 20ms;
    for (std::string cursor = "0";;) {
        const auto began = std::chrono::steady_clock::now();
        const Reply reply = call({"SCAN", cursor, "MATCH", pattern, "COUNT", "500"});
        if (reply->elements != 2) throw refusal(address_, "SCAN", textOf(*reply));
        cursor = textOf(*reply->element[0]);
        std::vector<std::string> keys;
        for (const auto* key : std::span(reply->element[1]->element, reply->element[1]->elements))
            keys.emplace_back(textOf(*key));
        if (!visit(keys) || cursor == "0") return cursor == "0";
        std::this_thread::sleep_for(
            std::clamp<Duration>(kRestPerWork * (std::chrono::steady_clock::now() - began), 1ms, kLongestRest));
    }
}

}  // namespace cachestorm
