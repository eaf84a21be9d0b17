#pragma once

#include "core/runtime/scheduler.h"
#include "core/runtime/task.h"

namespace cachestorm {

/// Owns tasks that nobody waits for. Those still running when it is destroyed are cancelled, so declare it after
/// everything that they use.
class TaskGroup {
public:
    explicit TaskGroup(Scheduler& scheduler) : scheduler_(scheduler) {}
    TaskGroup(const TaskGroup&) = delete;
    TaskGroup& operator=(const TaskGroup&) = delete;
    ~TaskGroup() {
        while (!running_.empty()) std::coroutine_handle<Keeper::promise_type>::from_promise(running_.back()).destroy();
    }

    void spawn(Task<> task) { keep(*this, std::move(task)); }

private:
    struct Keeper {
        struct promise_type : PooledFrame {
            promise_type(TaskGroup& owner, Task<>&) : group(owner) { group.running_.push_back(*this); }

            static Keeper get_return_object() { return {}; }
            static std::suspend_never initial_suspend() { return {}; }
            static std::suspend_never final_suspend() noexcept { return {}; }
            static void return_void() {}
            void unhandled_exception() const { group.scheduler_.fail(std::current_exception()); }

            TaskGroup& group;
            ListLink link;
        };
    };

    static Keeper keep([[maybe_unused]] TaskGroup& group, Task<> task) { co_await task; }

    Scheduler& scheduler_;
    LinkedList<Keeper::promise_type, &Keeper::promise_type::link> running_;
};

}  // namespace cachestorm
