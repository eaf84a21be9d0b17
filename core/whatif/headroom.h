#pragma once

#include "core/scenario/config.h"
#include "core/text.h"

namespace cachestorm {

/// Reads and writes a second that reach the database in the steady state with no defense, by renewal theory. It leaves
/// out eviction.
[[nodiscard]] double usualDatabaseLoad(const Config& config);

/// The capacity, and how much of it is used with Redis and without.
[[nodiscard]] Message describeHeadroom(const Config& config);

}  // namespace cachestorm
