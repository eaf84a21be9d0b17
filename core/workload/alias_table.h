#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/runtime/random.h"

namespace cachestorm {

/// Draws indexes by weight in constant time (Vose's method). Boost's table is twice the size and cannot be read
/// ahead, which made its cache misses a fifth of a whole run.
class AliasTable {
public:
    /// The shares add up to 1.
    explicit AliasTable(std::vector<double> shares);

    void draw(Random& random, std::span<std::uint32_t> indexes) const;

private:
    struct Column {
        /// Below this, 32 random bits choose the column's own index.
        std::uint32_t threshold;
        std::uint32_t alias;
    };

    std::vector<Column> columns_;
};

}  // namespace cachestorm
