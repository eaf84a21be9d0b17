#pragma once

#include <vector>

#include "core/workload/alias_table.h"

namespace cachestorm {

/// Each row's share of the traffic, row 1 first.
[[nodiscard]] std::vector<double> zipfShares(std::int64_t rows, double skew);

/// How often generated users ask for each row.
struct Popularity {
    Popularity(std::int64_t rows, double skew) : shares(zipfShares(rows, skew)), ranks(shares) {}

    std::vector<double> shares;
    AliasTable ranks;
};

}  // namespace cachestorm
