#pragma once

#include <memory>
#include <mutex>

namespace cachestorm {

/// Keeps the latest `Value(arguments...)`, for a value that is costly to make and depends on nothing else. So the
/// panels of a run, the runs of a sweep and every replay share one, on whatever threads they are.
template <class Value, class... Arguments>
std::shared_ptr<const Value> memoized(Arguments... arguments) {
    static std::mutex mutex;
    static std::tuple<Arguments...> latestArguments;
    static std::shared_ptr<const Value> latest;

    const std::scoped_lock lock(mutex);
    if (!latest || latestArguments != std::tie(arguments...)) {
        // First, so that both need not fit in memory.
        latest.reset();
        latest = std::make_shared<const Value>(arguments...);
        latestArguments = {arguments...};
    }
    return latest;
}

}  // namespace cachestorm
