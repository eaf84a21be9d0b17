#include "core/workload/alias_table.h"

namespace cachestorm {

AliasTable::AliasTable(std::vector<double> shares) : columns_(shares.size()) {
    std::vector<std::uint32_t> small;
    std::vector<std::uint32_t> large;
    for (std::uint32_t index = 0; index < shares.size(); ++index) {
        shares[index] *= static_cast<double>(shares.size());
        columns_[index] = {0, index};
        (shares[index] < 1 ? small : large).push_back(index);
    }
    while (!small.empty() && !large.empty()) {
        const auto topUp = small.back();
        const auto donor = large.back();
        small.pop_back();
        columns_[topUp] = {static_cast<std::uint32_t>(std::max(0.0, shares[topUp]) * 0x1p32), donor};
        shares[donor] -= 1 - shares[topUp];
        if (shares[donor] >= 1) continue;
        large.pop_back();
        small.push_back(donor);
    }
}

void AliasTable::draw(Random& random, std::span<std::uint32_t> indexes) const {
    for (auto& index : indexes) {
        // All 64 bits, as 32 would favour some of many millions of columns noticeably.
        index = static_cast<std::uint32_t>((__uint128_t{random.engine()()} * columns_.size()) >> 64U);
        __builtin_prefetch(&columns_[index]);
    }
    for (auto& index : indexes) {
        const Column column = columns_[index];
        // Arithmetic, as a branch here could not be predicted.
        const std::uint32_t keep = random.bits() < column.threshold ? ~0U : 0U;
        index = (index & keep) | (column.alias & ~keep);
    }
}

}  // namespace cachestorm
