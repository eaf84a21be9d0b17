#include "core/runtime/poll_pause.h"

namespace cachestorm {
namespace {

constexpr std::size_t kCacheLine = 64;
/// Guesses. Fetching too much or too little costs only time.
constexpr std::size_t kFrameBytes = 768;
constexpr std::size_t kStateBytes = 128;

[[gnu::always_inline]] inline void prefetch(const void* start, std::size_t bytes) {
    for (std::size_t offset = 0; offset <= bytes; offset += kCacheLine)
        __builtin_prefetch(static_cast<const char*>(start) + offset);
}

}  // namespace

void PollPause::fire() {
    const auto& pauses = clock_.timersIn(Scheduler::Lane::Poll);
    if (auto next = pauses.begin(); next != pauses.end()) {
        const auto& pause = static_cast<const PollPause&>(*next);
        prefetch(pause.sleeper_.address(), kFrameBytes);
        prefetch(pause.state_, kStateBytes);
        if (++next != pauses.end()) prefetch(&*next, sizeof(PollPause));
    }
    sleeper_.resume();
}

}  // namespace cachestorm
