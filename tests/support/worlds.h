#pragma once

#include <string>

#include <fmt/format.h>

/// Pieces of scenario text that tests put together.
namespace cachestorm::testing {

/// `more` is further lines of the event.
inline std::string eventAt(std::string_view at, std::string_view kind, std::string_view more = {}) {
    return fmt::format("\n[[event]]\nat = '{}'\nkind = '{}'\n{}\n", at, kind, more);
}

/// Nobody comes, and Redis is empty. The database is too large to queue, and every query takes 10 ms.
inline std::string emptyWorld(std::string_view duration) {
    return fmt::format(
        "duration = '{}'\ndata.keys = 1000\ntraffic.rate = 0\ncache.start = 'cold'\n"
        "database.connections = 1000\ndatabase.distribution = 'constant'\n",
        duration);
}

/// Users read 1,000 equally popular rows, all of which Redis holds for the first minute.
inline std::string cachedWorld(std::string_view duration, double rate) {
    return fmt::format(
        "duration = '{}'\ndata.keys = 1000\ntraffic.rate = {}\ntraffic.skew = 0\ncache.start = 'full'\n"
        "database.distribution = 'constant'\n",
        duration, rate);
}

/// Users read rows that Redis forgets at once, so that every read is a query and takes no other time.
inline std::string uncachedWorld(std::string_view duration, double rate) {
    return fmt::format(
        "duration = '{}'\ndata.keys = 20000\ntraffic.rate = {}\ntraffic.skew = 0\ncache.start = 'cold'\n"
        "cache.ttl = '1ms'\ncache.latency = '0s'\n",
        duration, rate);
}

}  // namespace cachestorm::testing
