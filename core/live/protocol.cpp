#include "core/live/protocol.h"

#include <charconv>

#include "core/scenario/names.h"

namespace cachestorm {
namespace {

std::int64_t leadingNumber(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace

CommandView::CommandView(const RedisCommand& command) : count(static_cast<int>(command.size())) {
    for (const auto& word : command) {
        words.push_back(word.data());
        lengths.push_back(word.size());
    }
}

std::vector<RedisCommand> loginFor(const RedisAddress& address) {
    std::vector<RedisCommand> commands;
    if (!address.user.empty()) {
        commands.push_back({"AUTH", address.user, address.password});
    } else if (!address.password.empty()) {
        commands.push_back({"AUTH", address.password});
    }
    if (address.database != 0) commands.push_back({"SELECT", std::to_string(address.database)});
    return commands;
}

RedisInfo::RedisInfo(std::string_view reply) {
    while (!reply.empty()) {
        const auto line = reply.substr(0, reply.find('\n'));
        reply.remove_prefix(std::min(reply.size(), line.size() + 1));
        if (const auto colon = line.find(':'); colon != std::string_view::npos)
            fields_.emplace(line.substr(0, colon), trimmed(line.substr(colon + 1)));
    }
}

std::string_view RedisInfo::text(std::string_view field) const {
    const auto found = fields_.find(field);
    return found == fields_.end() ? std::string_view() : found->second;
}

std::int64_t RedisInfo::number(std::string_view field) const {
    return leadingNumber(text(field));
}

std::int64_t RedisInfo::keysIn(int database) const {
    // "keys=12,expires=3,avg_ttl=400"
    const auto counts = text(fmt::format("db{}", database));
    return leadingNumber(counts.substr(counts.find('=') + 1));
}

}  // namespace cachestorm
