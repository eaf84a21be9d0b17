#pragma once

#include "core/service/layer.h"

/// The service without any defense: get, serve a hit, else query and set. The steps hold no state.
namespace cachestorm::cache_aside {

Layer& get();
/// What `get` does before it passes the read on.
inline CacheCall lookUp(Read& read, Cache& cache) {
    if (read.request.traced != 0) read.noteTraced(Doing::Get, &get(), 0);
    return cache.get({read.id()});
}

Layer& serveHit();
Layer& fill();
Layer& query();
Layer& applyWrite();

}  // namespace cachestorm::cache_aside
