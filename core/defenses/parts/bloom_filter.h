#pragma once

#include <boost/dynamic_bitset.hpp>

#include "core/units.h"

namespace cachestorm {

/// Sized as Guava sizes its filter: m = -n ln p / (ln 2)^2 bits, rounded up to a word, and k = -log2 p hashes.
class BloomFilter {
public:
    BloomFilter(std::int64_t capacity, double falsePositiveRate, std::uint64_t seed);

    void add(RowId id);
    [[nodiscard]] bool mightContain(RowId id) const;
    void clear() { bits_.reset(); }

    [[nodiscard]] std::size_t bitCount() const { return bits_.size(); }
    [[nodiscard]] double fill() const { return static_cast<double>(bits_.count()) / static_cast<double>(bits_.size()); }
    [[nodiscard]] int hashCount() const { return hashes_; }

private:
    /// Stops early, and returns false, when `visit` does.
    template <class Visit>
    bool forEachBit(RowId id, Visit visit) const;

    boost::dynamic_bitset<std::uint64_t> bits_;
    int hashes_;
    std::uint64_t seed_;
};

}  // namespace cachestorm
