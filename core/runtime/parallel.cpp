#include "core/runtime/parallel.h"

#include <atomic>
#include <future>

namespace cachestorm {

unsigned allCores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

void forEachInParallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeWork = [&] {
        try {
            for (auto index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count))
        helpers.push_back(std::async(std::launch::async, takeWork));
    takeWork();
    for (auto& helper : helpers) helper.get();
}

}  // namespace cachestorm
