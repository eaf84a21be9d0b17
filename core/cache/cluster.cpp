#include "core/cache/cluster.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace cachestorm {

unsigned clusterSlot(std::string_view tag) {
    boost::crc_xmodem_t crc;
    crc.process_bytes(tag.data(), tag.size());
    return crc.checksum() % kClusterSlots;
}

std::size_t shardOf(CacheKey key, std::size_t shards) {
    if (shards == 1) return 0;
    const fmt::format_int tag(key.id);
    return shardOfSlot(clusterSlot({tag.data(), tag.size()}), shards);
}

}  // namespace cachestorm
