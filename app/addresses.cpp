#include "app/addresses.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>

namespace cachestorm::app {
namespace {

std::string placeholderFor(std::size_t index) {
    return index == 0 ? "<a Redis address>" : fmt::format("<Redis address {}>", index + 1);
}

}  // namespace

Addresses::Addresses(int argc, char** argv) {
    constexpr std::string_view kJoined = "--redis=";
    for (char* word : std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0)) {
        const std::string_view argument = word;
        const bool followsOption = !arguments_.empty() && arguments_.back() == "--redis";
        const bool joined = argument.starts_with(kJoined);
        const bool hasLogin = argument.find('@', argument.find("://")) != std::string_view::npos;
        if (!followsOption && !joined && !hasLogin) {
            arguments_.emplace_back(argument);
            continue;
        }
        if (joined) arguments_.emplace_back("--redis");
        arguments_.push_back(placeholderFor(addresses_.size()));
        addresses_.emplace_back(argument.substr(joined ? kJoined.size() : 0));
        std::fill_n(word, argument.size(), '*');
    }
}

RedisAddress Addresses::parse(const std::string& placeholder) const {
    std::size_t index = 0;
    while (index < addresses_.size() && placeholderFor(index) != placeholder) ++index;
    return parseRedisUrl(addresses_.at(index));
}

}  // namespace cachestorm::app
