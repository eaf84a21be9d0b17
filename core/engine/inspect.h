#pragma once

#include "core/engine/system.h"
#include "core/metrics/inspection.h"

namespace cachestorm {

Inspection inspect(System& system, Duration horizon);

}  // namespace cachestorm
