#include "core/live/wire.h"

#include <charconv>
#include <utility>

#include <fmt/compile.h>

namespace cachestorm {
namespace {

using Status = CacheReply::Status;
using Verb = CacheCommand::Verb;

/// In the order of `CacheKey::Kind`.
constexpr std::array<std::string_view, 5> kSuffixes{"}", "}:lock", "}:global", "}:token", "}:bloom"};

enum Script : std::size_t { Reserve, DeleteIfOwned, RenewIfOwned, SetIfTokenValid };

/// Takes the number at the start of the text, and the sign after it.
std::int64_t takeNumber(std::string_view& text) {
    std::int64_t number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1));
    return number;
}

/// Never is 0, to keep values short.
std::int64_t numberFor(Time time) {
    return time == kNever ? 0 : time.count() | 1;
}

Time timeFrom(std::int64_t number) {
    return number == 0 ? kNever : Time(number);
}

}  // namespace

const std::vector<std::string>& Wire::scripts() {
    // ARGV is a token, and then what follows the key in a SET.
    static const std::string kUnlessOwned =
        "if string.match(redis.call('GET', KEYS[1]) or '', '^%d+') ~= ARGV[1] then return false end ";
    static const std::vector<std::string> kScripts{
        "if redis.call('SET', KEYS[1], ARGV[2], 'NX', unpack(ARGV, 3)) then return 1 end "
        "return redis.call('GET', KEYS[1])",
        kUnlessOwned + "return redis.call('DEL', KEYS[1])",
        kUnlessOwned + "return redis.call('SET', KEYS[1], unpack(ARGV, 2))",
        kUnlessOwned + "redis.call('DEL', KEYS[1]) return redis.call('SET', KEYS[2], unpack(ARGV, 2))"};
    return kScripts;
}

std::string Wire::nameOf(CacheKey key) const {
    return fmt::format(FMT_COMPILE("{}{{{}{}"), prefix_, key.id, kSuffixes.at(std::to_underlying(key.kind)));
}

std::optional<CacheKey> Wire::keyNamed(std::string_view name) const {
    const auto close = name.find('}');
    if (!name.starts_with(prefix_ + '{') || close == std::string_view::npos) return std::nullopt;
    const auto* suffix = std::ranges::find(kSuffixes, name.substr(close));
    if (suffix == kSuffixes.end()) return std::nullopt;
    name.remove_prefix(prefix_.size() + 1);
    return CacheKey{takeNumber(name), static_cast<CacheKey::Kind>(suffix - kSuffixes.begin())};
}

RedisCommand Wire::run(const std::string& script, std::initializer_list<CacheKey> keys, std::uint32_t token) const {
    const auto digest = digests_.find(&script);
    RedisCommand words =
        digest == digests_.end() ? RedisCommand{"EVAL", script} : RedisCommand{"EVALSHA", digest->second};
    words.push_back(std::to_string(keys.size()));
    for (const auto key : keys) words.push_back(nameOf(key));
    words.push_back(std::to_string(token));
    return words;
}

RedisCommand Wire::encode(const CacheCommand& command, Time expiresAt, Time now) const {
    RedisCommand words;
    CacheValue value = command.value;
    switch (command.verb) {
        case Verb::Get: return {"GET", nameOf(command.key)};
        case Verb::Delete: return {"DEL", nameOf(command.key)};
        case Verb::DeleteIfOwned: return run(scripts()[DeleteIfOwned], {command.key}, command.token);
        case Verb::Set:
        case Verb::SetIfAbsent: words = {"SET", nameOf(command.key)}; break;
        case Verb::Reserve: words = run(scripts()[Reserve], {command.key}, 0); break;
        case Verb::RenewIfOwned:
            words = run(scripts()[RenewIfOwned], {command.key}, command.token);
            value.content = command.token;
            break;
        case Verb::SetIfTokenValid:
            words = run(scripts()[SetIfTokenValid], {{command.key.id, CacheKey::Kind::FillToken}, command.key},
                        command.token);
            break;
    }
    std::string& text = words.emplace_back(
        fmt::format(FMT_COMPILE("{} {} {} {}"), value.content, numberFor(value.freshUntil), numberFor(expiresAt),
                    std::chrono::round<std::chrono::microseconds>(value.loadTime).count()));
    if (text.size() < valueBytes_) text.resize(valueBytes_, ' ');
    if (command.verb == Verb::SetIfAbsent) words.emplace_back("NX");
    if (const Time end = std::min(expiresAt, latestExpiry_); end != kNever) {
        words.emplace_back("PX");
        words.push_back(std::to_string(std::max<std::int64_t>(1, (end - now) / 1ms)));
    }
    return words;
}

CacheReply Wire::decode(Verb verb, const redisReply* reply) {
    if (reply == nullptr || reply->type == REDIS_REPLY_ERROR) return {Status::Error};
    if (reply->type == REDIS_REPLY_NIL || (reply->type == REDIS_REPLY_INTEGER && reply->integer == 0)) return {};
    if (reply->type != REDIS_REPLY_STRING) return {Status::Ok};
    std::string_view text = textOf(*reply);
    CacheReply found{verb == Verb::Reserve ? Status::Nil : Status::Ok};
    found.value.content = static_cast<std::uint32_t>(takeNumber(text));
    found.value.freshUntil = timeFrom(takeNumber(text));
    found.expiresAt = timeFrom(takeNumber(text));
    found.value.loadTime = std::chrono::microseconds(takeNumber(text));
    return found;
}

}  // namespace cachestorm
