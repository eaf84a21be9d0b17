#include "core/workload/popularity.h"

#include <cmath>

namespace cachestorm {

std::vector<double> zipfShares(std::int64_t rows, double skew) {
    std::vector<double> shares(static_cast<std::size_t>(rows));
    double total = 0;
    for (std::size_t rank = 0; rank < shares.size(); ++rank) {
        shares[rank] = std::pow(static_cast<double>(rank + 1), -skew);
        total += shares[rank];
    }
    for (double& share : shares) share /= total;
    return shares;
}

}  // namespace cachestorm
