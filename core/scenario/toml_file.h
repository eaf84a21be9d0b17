#pragma once

#include "core/scenario/table_reader.h"

namespace cachestorm {

/// Throws `InputError`.
[[nodiscard]] toml::table parseToml(std::string_view text, const std::string& source);
/// Call it first, as a newer file is likely to have keys that this version does not know.
void checkFormat(const Field& root, std::int64_t newest);

}  // namespace cachestorm
