#pragma once

#include <string>

/// Figures for sentences: coarse, so that they stand still long enough to be read.
namespace cachestorm::figures {

/// A whole number without its sign. "100" means all, and "0" none.
[[nodiscard]] std::string percent(double share);
/// Two significant digits: "7", "160", "2,900".
[[nodiscard]] std::string about(double count);
/// "1.6", "12".
[[nodiscard]] std::string times(double factor);

/// The smallest round number that is at least `value`, and whose half is round too.
[[nodiscard]] double roundTop(double value);

}  // namespace cachestorm::figures
