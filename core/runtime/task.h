#pragma once

#include <coroutine>
#include <exception>
#include <utility>

#include "core/runtime/frame_pool.h"

namespace cachestorm {

/// The result of a task that has none: `co_return {};`.
struct Done {};

struct PooledFrame {
    // NOLINTNEXTLINE(misc-new-delete-overloads): the sized delete below is its pair.
    static void* operator new(std::size_t bytes) { return FramePool::allocate(bytes); }
    static void operator delete(void* frame, std::size_t bytes) { FramePool::release(frame, bytes); }
};

/// A result that may take time. A coroutine starts at once when called, and destroying its task cancels it.
/// A plain function can return a value as a task, or pass another's task on, without making a frame.
template <class Result = Done>
class [[nodiscard]] Task {
public:
    class promise_type : public PooledFrame {
    public:
        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        static std::suspend_never initial_suspend() { return {}; }
        auto final_suspend() noexcept {
            struct ResumeCaller : std::suspend_always {
                std::coroutine_handle<> caller;
                [[nodiscard]] std::coroutine_handle<> await_suspend(std::coroutine_handle<>) const noexcept {
                    return caller;
                }
            };
            return ResumeCaller{{}, caller_};
        }
        void return_value(Result result) { result_ = std::move(result); }
        void unhandled_exception() { error_ = std::current_exception(); }

    private:
        friend Task;
        std::coroutine_handle<> caller_ = std::noop_coroutine();
        Result result_{};
        std::exception_ptr error_;
    };

    Task(Result ready = {}) : ready_(std::move(ready)) {}
    Task(Task&& other) noexcept : frame_(std::exchange(other.frame_, {})), ready_(std::move(other.ready_)) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (frame_) frame_.destroy();
    }

    [[nodiscard]] bool await_ready() const { return !frame_ || frame_.done(); }
    void await_suspend(std::coroutine_handle<> caller) { frame_.promise().caller_ = caller; }
    Result await_resume() {
        if (!frame_) return std::move(ready_);
        if (frame_.promise().error_) std::rethrow_exception(frame_.promise().error_);
        return std::move(frame_.promise().result_);
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Task(Handle frame) : frame_(frame) {}

    Handle frame_;
    Result ready_{};
};

}  // namespace cachestorm
