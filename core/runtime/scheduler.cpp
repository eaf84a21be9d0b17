#include "core/runtime/scheduler.h"

namespace cachestorm {

void Scheduler::schedule(Timer& timer, Time due) {
    timer.due_ = due;
    tree_.insert(timer);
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
        consider(tree_);
        for (auto& lane : lanes_) consider(lane);

        now_ = due;
        if (next == nullptr) return;
        next->cancel();
        next->fire();
    }
    std::rethrow_exception(error_);
}

}  // namespace cachestorm
