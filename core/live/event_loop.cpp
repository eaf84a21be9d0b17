#include "core/live/event_loop.h"

#include <system_error>
#include <utility>

#include <event2/event.h>

namespace cachestorm {
namespace {

event_base* makeBase() {
    const std::unique_ptr<event_config, void (*)(event_config*)> config(event_config_new(), event_config_free);
    // select waits to the microsecond in one system call, where epoll needs several.
    event_config_avoid_method(config.get(), "epoll");
    event_config_avoid_method(config.get(), "poll");
    event_config_set_flag(config.get(), EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_IGNORE_ENV);
    event_base* base = event_base_new_with_config(config.get());
    if (base == nullptr) throw std::system_error(errno, std::generic_category(), "Cannot make an event loop");
    return base;
}

}  // namespace

EventLoop::EventLoop()
    : base_(makeBase(), event_base_free),
      alarm_(event_new(base_.get(), -1, 0, [](evutil_socket_t, short, void*) {}, nullptr), event_free) {}

void EventLoop::serve(Time limit) {
    const auto wait = std::chrono::ceil<std::chrono::microseconds>(std::max(limit - now(), Duration()));
    const timeval timeout{wait / 1s, (wait % 1s).count()};
    event_add(alarm_.get(), &timeout);
    event_base_loop(base_.get(), EVLOOP_ONCE);
    if (error_) std::rethrow_exception(std::exchange(error_, {}));
}

void EventLoop::fail(std::exception_ptr error) {
    if (!error_) error_ = std::move(error);
}

}  // namespace cachestorm
