#include "core/defenses/parts/bloom_filter.h"

#include <cmath>
#include <numbers>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace cachestorm {
namespace {

std::size_t bitsFor(std::int64_t capacity, double falsePositiveRate) {
    const auto bits = static_cast<std::size_t>(-static_cast<double>(capacity) * std::log(falsePositiveRate) /
                                               (std::numbers::ln2 * std::numbers::ln2));
    return (std::max<std::size_t>(bits, 1) + 63) / 64 * 64;
}

}  // namespace

BloomFilter::BloomFilter(std::int64_t capacity, double falsePositiveRate, std::uint64_t seed)
    : bits_(bitsFor(capacity, falsePositiveRate)),
      hashes_(std::max(1, static_cast<int>(std::lround(-std::log2(falsePositiveRate))))),
      seed_(seed) {}

template <class Visit>
bool BloomFilter::forEachBit(RowId id, Visit visit) const {
    const auto hash = XXH3_128bits_withSeed(&id, sizeof id, seed_);
    std::uint64_t position = hash.low64;
    for (int index = 0; index < hashes_; ++index, position += hash.high64) {
        if (!visit(position % bits_.size())) return false;
    }
    return true;
}

void BloomFilter::add(RowId id) {
    forEachBit(id, [this](std::size_t bit) {
        bits_.set(bit);
        return true;
    });
}

bool BloomFilter::mightContain(RowId id) const {
    return forEachBit(id, [this](std::size_t bit) { return bits_.test(bit); });
}

}  // namespace cachestorm
