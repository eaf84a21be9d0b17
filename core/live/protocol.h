#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <hiredis.h>

#include "core/live/redis_address.h"

namespace cachestorm {

/// A command's words. Each is sent with its length, so none can be mistaken for another command.
using RedisCommand = boost::container::small_vector<std::string, 8>;

/// A command in the form that hiredis takes. It refers to the words.
struct CommandView {
    explicit CommandView(const RedisCommand& command);

    int count;
    boost::container::small_vector<const char*, 8> words;
    boost::container::small_vector<std::size_t, 8> lengths;
};

/// AUTH and SELECT, as far as the address needs them.
[[nodiscard]] std::vector<RedisCommand> loginFor(const RedisAddress& address);

[[nodiscard]] inline std::string_view textOf(const redisReply& reply) {
    return {reply.str, reply.len};
}

/// The reply to INFO or CLUSTER INFO.
class RedisInfo {
public:
    explicit RedisInfo(std::string_view reply = {});

    /// Empty, or 0, for a field that the server does not report.
    [[nodiscard]] std::string_view text(std::string_view field) const;
    [[nodiscard]] std::int64_t number(std::string_view field) const;
    [[nodiscard]] std::int64_t keysIn(int database) const;
    /// What the server holds against its `maxmemory`.
    [[nodiscard]] std::int64_t countedMemory() const {
        return number("used_memory") - number("mem_not_counted_for_evict");
    }

private:
    std::map<std::string, std::string, std::less<>> fields_;
};

}  // namespace cachestorm
