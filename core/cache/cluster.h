#pragma once

#include "core/cache/cache.h"

namespace cachestorm {

inline constexpr unsigned kClusterSlots = 16384;

/// The Redis Cluster slot of a hash tag.
[[nodiscard]] unsigned clusterSlot(std::string_view tag);

/// Shards hold equal runs of slots.
[[nodiscard]] inline std::size_t shardOfSlot(unsigned slot, std::size_t shards) {
    return slot * shards / kClusterSlots;
}

[[nodiscard]] std::size_t shardOf(CacheKey key, std::size_t shards);

}  // namespace cachestorm
