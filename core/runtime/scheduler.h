#pragma once

#include <array>
#include <coroutine>
#include <exception>
#include <utility>

#include <boost/intrusive/list.hpp>
#include <boost/intrusive/set.hpp>

#include "core/units.h"

namespace cachestorm {

/// A place in an intrusive list, which its owner leaves when it is destroyed.
using ListLink = boost::intrusive::list_member_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;
template <class T, ListLink T::* link>
using LinkedList = boost::intrusive::list<T, boost::intrusive::member_hook<T, ListLink, link>,
                                          boost::intrusive::constant_time_size<false>>;

/// Something that happens at a set time. Destroying it cancels it.
class Timer {
public:
    Timer() = default;
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    virtual void fire() = 0;

    void cancel() {
        if (inLane_.is_linked()) {
            inLane_.unlink();
        } else {
            inTree_.unlink();
        }
    }

protected:
    ~Timer() = default;

private:
    friend class Scheduler;
    using TreeLink = boost::intrusive::set_member_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>,
                                                       boost::intrusive::optimize_size<true>>;

    friend bool operator<(const Timer& left, const Timer& right) { return left.due_ < right.due_; }

    Time due_{};
    ListLink inLane_;
    TreeLink inTree_;
};

/// The clock port. Time moves only in `runUntil`, so whoever calls that decides whether it is virtual or real.
class Scheduler {
public:
    /// Requests set timers of these kinds by the million. Each kind nearly always comes in order, so a queue replaces
    /// the sorted tree. `Poll` is for `PollPause` alone.
    enum class Lane { WaitTimeout, Poll, Now, CacheReply, Arrival, ClientTimeout };

    class Sleep final : Timer {
    public:
        Sleep(Scheduler& scheduler, Time until) : scheduler_(scheduler), until_(until) {}

        static bool await_ready() { return false; }
        void await_suspend(std::coroutine_handle<> sleeper) {
            sleeper_ = sleeper;
            scheduler_.schedule(*this, until_);
        }
        static void await_resume() {}

    private:
        void fire() override { sleeper_.resume(); }

        Scheduler& scheduler_;
        Time until_;
        std::coroutine_handle<> sleeper_;
    };

    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] Sleep sleep(Duration duration) { return {*this, now_ + duration}; }

    /// The timer must not be pending. Timers due together fire in the order they were set: the first lane's, then the
    /// tree's, then the other lanes'.
    void schedule(Timer& timer, Time due);
    void schedule(Timer& timer, Time due, Lane lane) {
        auto& queue = lanes_[std::to_underlying(lane)];
        if (!queue.empty() && queue.back().due_ > due) return schedule(timer, due);
        timer.due_ = due;
        queue.push_back(timer);
    }

    [[nodiscard]] const auto& timersIn(Lane lane) const { return lanes_[std::to_underlying(lane)]; }
    [[nodiscard]] Time nextDue() const;
    /// Fires every timer due before `limit`, then stands at `limit`.
    void runUntil(Time limit);
    /// Ends the run: `runUntil` throws this error.
    void fail(std::exception_ptr error) { error_ = std::move(error); }

private:
    Time now_{};
    std::array<LinkedList<Timer, &Timer::inLane_>, 6> lanes_;
    boost::intrusive::multiset<Timer, boost::intrusive::member_hook<Timer, Timer::TreeLink, &Timer::inTree_>,
                               boost::intrusive::constant_time_size<false>>
        tree_;
    std::exception_ptr error_;
};

}  // namespace cachestorm
