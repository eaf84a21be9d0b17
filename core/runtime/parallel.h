#pragma once

#include <functional>
#include <stop_token>

#include "core/error.h"

namespace cachestorm {

[[nodiscard]] unsigned allCores();

/// Calls `work` for each index below `count`, on up to that many threads, this one included. The first exception
/// keeps further work from starting, and is thrown here.
void forEachInParallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled();
}

}  // namespace cachestorm
