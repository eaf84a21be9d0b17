#pragma once

#include <atomic>
#include <barrier>
#include <mutex>

#include "core/analysis/run.h"
#include "core/engine/simulation.h"
#include "core/live/guest_redis.h"
#include "core/live/live_target.h"

namespace cachestorm {

/// A scenario on real Redis and the wall clock, with a thread for each panel.
class LiveRun {
public:
    /// Called on the panels' threads.
    struct Listener {
        std::function<void(std::size_t panel, const Frame&)> frame;
        std::function<void(std::size_t panel, Inspection)> inspection = {};
    };

    LiveRun(Scenario scenario, LiveTarget target, Time end);

    /// Starts the servers, runs to the end and clears up. Throws `InputError`, `EnvironmentError` or `Cancelled`.
    void run(const Listener& listener, const std::stop_token& stop);

    // The rest may be called from any thread.
    /// Nothing until the servers are ready.
    [[nodiscard]] std::optional<Time> now() const;
    void addEvent(std::size_t panel, const Event& event);
    void inspect(std::optional<Duration> horizon) { horizon_ = horizon.value_or(0s); }

private:
    /// Runs when every panel is ready, and sets the moment at which all start.
    struct StartingGun {
        LiveRun& run;
        void operator()() const noexcept;
    };

    void runPanel(std::size_t panel, const Listener& listener, bool& arrived);
    void keepPace(std::size_t panel, Simulation& simulation, EventLoop& loop, const Listener& listener);
    void fail(std::exception_ptr error);

    Scenario scenario_;
    LiveTarget target_;
    Time end_;
    std::vector<GuestPass> passes_;
    std::stop_source stop_;
    std::barrier<StartingGun> ready_;
    std::atomic<std::size_t> keysToPlant_ = 0;
    std::atomic<EventLoop::Clock::time_point> start_ = EventLoop::Clock::time_point::max();
    std::atomic<Duration> horizon_{};

    std::mutex mutex_;
    std::vector<std::vector<Event>> added_;
    std::exception_ptr error_;
};

/// As `runScenario`, but live: all panels at once, for as long as the scenario lasts.
RunResult runLive(const Scenario& scenario, const LiveTarget& target, const RunOptions& options = {});

}  // namespace cachestorm
