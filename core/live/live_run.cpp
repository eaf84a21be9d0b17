#include "core/live/live_run.h"

#include <thread>

#include "core/analysis/tally.h"
#include "core/live/own_redis.h"
#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

/// A panel that has fallen behind still serves its sockets this often, in the run's time.
constexpr Duration kLongestStep = 2ms;
/// An idle panel looks for clicks and for a stop this often.
constexpr Duration kLongestWait = 10ms;
constexpr Duration kInspectEvery = 200ms;

}  // namespace

LiveRun::LiveRun(Scenario scenario, LiveTarget target, Time end)
    : scenario_(std::move(scenario)),
      target_(std::move(target)),
      end_(end),
      ready_(std::ssize(scenario_.panels), {*this}),
      added_(scenario_.panels.size()) {}

void LiveRun::StartingGun::operator()() const noexcept {
    // Time to store the starting keys, which can be sent only once their TTLs are known.
    run.start_ = EventLoop::Clock::now() + 50ms + 10us * run.keysToPlant_.load();
}

std::optional<Time> LiveRun::now() const {
    const auto start = start_.load();
    const auto now = EventLoop::Clock::now();
    return now < start ? std::nullopt : std::optional(std::min(now - start, end_));
}

void LiveRun::addEvent(std::size_t panel, const Event& event) {
    const std::scoped_lock lock(mutex_);
    added_.at(panel).push_back(event);
}

void LiveRun::fail(std::exception_ptr error) {
    const std::scoped_lock lock(mutex_);
    if (!error_) error_ = std::move(error);
    stop_.request_stop();
}

void LiveRun::run(const Listener& listener, const std::stop_token& stop) {
    checkLive(scenario_, target_);
    if (target_.named) passes_ = admit(scenario_, *target_.named, end_);
    const std::stop_callback forward(stop, [this] { fail(std::make_exception_ptr(Cancelled())); });
    std::vector<std::jthread> threads;
    threads.reserve(scenario_.panels.size());
    for (std::size_t panel = 0; panel < scenario_.panels.size(); ++panel) {
        threads.emplace_back([this, panel, &listener] {
            bool arrived = false;
            try {
                runPanel(panel, listener, arrived);
            } catch (...) {
                fail(std::current_exception());
                if (!arrived) ready_.arrive_and_drop();
            }
        });
    }
    threads.clear();
    const std::scoped_lock lock(mutex_);
    if (error_) std::rethrow_exception(error_);
}

void LiveRun::runPanel(std::size_t panel, const Listener& listener, bool& arrived) {
    const Script script = scenario_.scriptOf(scenario_.panels[panel]);
    const Settings& settings = script.settings;
    std::optional<Fleet> fleet;
    if (!target_.named) fleet.emplace(Config(settings).cache.deployment, stop_.get_token());
    EventLoop loop;
    LiveCache* cache = nullptr;
    Simulation simulation(script, [&](Scheduler& clock, Recorder& recorder) {
        const RowId rows = Config(settings).keys;
        std::unique_ptr<LiveCache> made;
        if (fleet) made = std::make_unique<OwnRedis>(clock, recorder, loop, *fleet, rows);
        if (!fleet) made = std::make_unique<GuestRedis>(clock, recorder, loop, passes_[panel], rows);
        cache = made.get();
        return made;
    });

    keysToPlant_ += cache->keysToPlant();
    arrived = true;
    ready_.arrive_and_wait();
    if (stop_.stop_requested()) return;
    try {
        loop.startAt(start_);
        cache->begin();
        keepPace(panel, simulation, loop, listener);
    } catch (...) {
        fail(std::current_exception());
    }
    cache->clearUp();
}

void LiveRun::keepPace(std::size_t panel, Simulation& simulation, EventLoop& loop, const Listener& listener) {
    Duration lag{};
    const Simulation::FrameSink sink = [&](Frame frame) {
        frame.peaks[Level::Lag] = std::max(frame.peaks[Level::Lag], toMilliseconds(std::exchange(lag, {})));
        listener.frame(panel, frame);
    };
    Time inspectedAt = -kInspectEvery;
    while (!stop_.stop_requested()) {
        loop.serve(std::min({simulation.nextDue(), end_, loop.now() + kLongestWait}));
        const Time wall = loop.now();
        lag = std::max(lag, wall - simulation.nextDue());
        if (lag > limits::kHopelessLag) {
            throw EnvironmentError({Text::tr("This machine cannot keep up: the run fell {0} seconds behind the clock."),
                                    limits::kHopelessLag / 1s},
                                   Text::tr("Lower the rate, use fewer panels, or simulate it."));
        }
        {
            const std::scoped_lock lock(mutex_);
            for (auto& event : std::exchange(added_[panel], {})) simulation.addEvent(std::move(event));
        }
        const Time limit = std::min(wall, simulation.nextDue() + kLongestStep);
        if (limit >= end_) return simulation.finishAt(end_, sink);
        simulation.runUntil(limit, sink);
        if (const Duration horizon = horizon_; horizon > 0s && wall >= inspectedAt + kInspectEvery) {
            listener.inspection(panel, simulation.inspect(horizon));
            // Looking at a million keys takes a while, which must not become the run's lag.
            inspectedAt = wall + 50 * (loop.now() - wall);
        }
    }
}

RunResult runLive(const Scenario& scenario, const LiveTarget& target, const RunOptions& options) {
    std::vector<Tally> tallies = Tally::forPanels(scenario, options.keepSeries);
    LiveRun(scenario, target, scenario.duration)
        .run({[&](std::size_t panel, const Frame& frame) { tallies[panel].add(frame); }}, options.stop);
    RunResult result = Tally::collect(scenario, std::move(tallies));
    result.live = true;
    return result;
}

}  // namespace cachestorm
