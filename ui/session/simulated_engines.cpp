#include "ui/session/simulated_engines.h"

#include "ui/session/threads.h"

namespace cachestorm::ui {
namespace {

constexpr auto kInspectEvery = 200ms;

}  // namespace

SimulatedEngines::SimulatedEngines() {
    // One core is the window's.
    pool_.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
}

SimulatedEngines::~SimulatedEngines() {
    pool_.clear();
    pool_.waitForDone();
}

void SimulatedEngines::follow(const Scenario& scenario, Time now) {
    now_ = now;
    auto old = std::exchange(runs_, {});
    // Panels come, go and are renamed, so each takes the past of whichever one it has most in common with.
    std::vector<Run*> origins;
    origins.reserve(old.size());
    for (const auto& run : old) origins.push_back(run.get());
    struct Heir {
        Run* run;
        Run* origin;
        Time difference;
    };
    std::vector<Heir> heirs;
    for (const auto& panel : scenario.panels) {
        auto& run = *runs_.emplace_back(std::make_unique<Run>(Run{scenario.scriptOf(panel), {}, {}}));
        const auto origin = std::ranges::max_element(origins, {}, [&](const Run* other) {
            return std::pair(run.script.firstDifference(other->script), other->shift != nullptr);
        });
        const Time difference = origin == origins.end() ? -1ns : run.script.firstDifference((*origin)->script);
        if (difference >= 0s) {
            heirs.push_back({&run, *origin, difference});
            const auto& shift = (*origin)->shift;
            if (shift && !shift->broken && difference >= shift->orderedUntil) {
                run.shift = std::move((*origin)->shift);
                run.shift->eventsChanged |= difference != kNever;
            }
        }
        if (!run.shift) restart(run);
    }
    for (auto heir = heirs.begin(); heir != heirs.end(); ++heir) {
        // An hour of history is too much to copy on every click.
        const bool last = !std::ranges::contains(heir + 1, heirs.end(), heir->origin, &Heir::origin);
        heir->run->history = last ? std::move(heir->origin->history) : History(heir->origin->history);
        heir->run->history.truncate(heir->difference);
    }
    for (auto& run : old) retire(*run);
    moveTo(now_, playing_);
}

void SimulatedEngines::restart(Run& run) {
    retire(run);
    run.shift = std::make_shared<Shift>(Shift{std::make_shared<PanelEngine>(run.script)});
}

void SimulatedEngines::retire(Run& run) {
    // Freeing millions of rows would stall the window.
    if (run.shift) runIn(pool_, [engine = std::move(run.shift->engine)] {});
    run.shift.reset();
}

void SimulatedEngines::moveTo(Time now, bool playing) {
    now_ = now;
    playing_ = playing;
    for (const auto& run : runs_) {
        run->history.showUntil(now);
        dispatch(*run);
    }
}

void SimulatedEngines::inspect(std::optional<Duration> horizon) {
    horizon_ = horizon;
    for (const auto& run : runs_) run->shift->inspectedAt.reset();
}

Time SimulatedEngines::slowest() const {
    Time time = now_;
    for (const auto& run : runs_) time = std::min(time, run->shift->reached.value_or(0s));
    return time;
}

bool SimulatedEngines::caughtUp() const {
    return std::ranges::all_of(runs_,
                               [&](const auto& run) { return !run->shift->busy && run->shift->reached >= now_; });
}

bool SimulatedEngines::settled() const {
    return std::ranges::any_of(runs_, [](const auto& run) { return run->shift->broken; }) ||
           (caughtUp() && std::ranges::none_of(runs_, [&](const auto& run) { return wantsInspection(*run->shift); }));
}

bool SimulatedEngines::wantsInspection(const Shift& shift) const {
    if (!horizon_ || shift.inspectedAt == now_) return false;
    return !playing_ || !shift.inspectedAt || shift.sinceInspection.elapsed() >= kInspectEvery.count();
}

void SimulatedEngines::dispatch(Run& run) {
    const bool inspect = wantsInspection(*run.shift);
    if (run.shift->busy || run.shift->broken || (run.shift->reached >= now_ && !inspect)) return;
    // Only figures are stored, so a look inside the past needs an engine that stands there.
    if (run.shift->reached > now_) restart(run);
    Shift& shift = *run.shift;
    shift.busy = true;
    shift.orderedUntil = now_;
    PanelEngine::Order order{
        std::exchange(shift.eventsChanged, false) ? std::optional(run.script.events) : std::nullopt, now_,
        inspect ? horizon_ : std::nullopt};
    runIn(pool_, [this, engine = shift.engine, order = std::move(order), recipient = std::weak_ptr(run.shift)] {
        if (recipient.expired()) return;
        postToWindow([this, recipient, report = engine->carryOut(order)]() mutable {
            if (const auto stillThere = recipient.lock()) receive(*stillThere, std::move(report));
        });
    });
}

void SimulatedEngines::receive(const Shift& from, Report report) {
    Run& run = **std::ranges::find(runs_, &from, [](const auto& each) { return each->shift.get(); });
    Shift& shift = *run.shift;
    shift.busy = false;
    if (report.error) {
        shift.broken = true;
        Q_EMIT failed(report.error);
        return;
    }
    shift.reached = shift.orderedUntil = report.reached;
    if (report.inspection && report.inspection->horizon == horizon_) {
        shift.inspectedAt = report.reached;
        shift.sinceInspection.start();
    }
    run.history.add(std::move(report));
    Q_EMIT reported();
    moveTo(now_, playing_);
}

}  // namespace cachestorm::ui
