#pragma once

#include <string_view>

#include <toml++/toml.h>

namespace cachestorm {

/// Writes `path=value` into a file's tables before they are read, so that both get the same checks. In a list, the
/// path goes on with a name or a number from 1: `panel.Layered.mutex.lease=1s`, `event.2.rate=500`.
void applyOverride(toml::table& root, std::string_view assignment);

}  // namespace cachestorm
