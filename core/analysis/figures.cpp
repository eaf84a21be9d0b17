#include "core/analysis/figures.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <fmt/format.h>

namespace cachestorm::figures {

std::string percent(double share) {
    if (share <= 0) return "0";
    if (share >= 1) return "100";
    return fmt::format("{}", std::clamp(std::lround(share * 100), 1L, 99L));
}

std::string about(double count) {
    const double step = count < 100 ? 1 : std::pow(10, std::floor(std::log10(count)) - 1);
    return fmt::format("{}",
                       fmt::group_digits(static_cast<std::uint64_t>(std::round(std::max(count, 0.0) / step) * step)));
}

std::string times(double factor) {
    return factor < 3 ? fmt::format("{:.1f}", factor) : about(factor);
}

double roundTop(double value) {
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (step * decade >= value) return step * decade;
    }
    return 10 * decade;
}

}  // namespace cachestorm::figures
