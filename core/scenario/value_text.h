#pragma once

#include "core/error.h"
#include "core/scenario/parameter.h"

namespace cachestorm {

/// Reads a value as people type it, in a file, an option or a form, and checks its range. Gives nothing for "never"
/// where that is what leaving the parameter out means. Throws `InputError`.
std::optional<Value> parseValue(const Parameter& parameter, std::string_view text, const Place& place);

/// The text that `parseValue` reads back as exactly this value.
[[nodiscard]] std::string formatValue(const Value& value);
/// As `formatValue`, but a share as a percentage where that loses nothing.
[[nodiscard]] std::string displayValue(const Parameter& parameter, const Value& value);
[[nodiscard]] std::string formatDuration(Duration duration);

}  // namespace cachestorm
