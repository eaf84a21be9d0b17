#include "core/runtime/scheduler.h"

#include <span>

namespace cachestorm {

void Scheduler::schedule(Timer& timer, Time due) {
    if (due == now_) return schedule(timer, due, Lane::Now);
    timer.due_ = due;
    tree_.insert(timer);
}

Time Scheduler::nextDue() const {
    Time due = tree_.empty() ? kNever : tree_.begin()->due_;
    for (const auto& lane : lanes_) {
        if (!lane.empty()) due = std::min(due, lane.front().due_);
    }
    return due;
}

void Scheduler::runUntil(Time limit) {
    while (!error_) {
        Timer* next = nullptr;
        Time due = limit;
        const auto consider = [&](auto& timers) {
            if (timers.empty() || timers.begin()->due_ >= due) return;
            next = &*timers.begin();
            due = next->due_;
        };
        consider(lanes_.front());
        consider(tree_);
#pragma GCC unroll 5
        for (auto& lane : std::span(lanes_).subspan<1>()) consider(lane);

        now_ = due;
        if (next == nullptr) return;
        next->cancel();
        next->fire();
    }
    std::rethrow_exception(error_);
}

}  // namespace cachestorm
