#pragma once

#include "core/service/pipeline.h"

namespace cachestorm {

/// Gives Redis the contents that `cache.start` asks for, through the panel's write policy.
void plantStartingCache(Pipeline& pipeline);

}  // namespace cachestorm
