#pragma once

#include "core/service/layer.h"

/// The service without any defense: get, serve a hit, else query and set. The steps hold no state.
namespace cachestorm::cache_aside {

Layer& get();
Layer& serveHit();
Layer& fill();
Layer& query();
Layer& applyWrite();

}  // namespace cachestorm::cache_aside
