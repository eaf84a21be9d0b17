#pragma once

#include <QElapsedTimer>
#include <QThreadPool>

#include "ui/session/engines.h"
#include "ui/session/panel_engine.h"

namespace cachestorm::ui {

/// The panels' simulations, on a pool of threads. One cannot go back, so it replays from zero when it must.
class SimulatedEngines final : public Engines {
public:
    SimulatedEngines();
    ~SimulatedEngines() override;

    [[nodiscard]] const History& history(std::size_t panel) const override { return runs_.at(panel)->history; }
    void follow(const Scenario& scenario, Time now) override;
    void moveTo(Time now, bool playing) override;
    void inspect(std::optional<Duration> horizon) override;

    /// How far the slowest engine has come.
    [[nodiscard]] Time slowest() const;
    [[nodiscard]] bool caughtUp() const;
    /// Nothing more will be reported.
    [[nodiscard]] bool settled() const;

private:
    /// One engine, from its start until it is replaced.
    struct Shift {
        std::shared_ptr<PanelEngine> engine;
        /// Nothing until it has been set up.
        std::optional<Time> reached = {};
        Time orderedUntil{};
        bool eventsChanged = false;
        bool busy = false;
        bool broken = false;
        std::optional<Time> inspectedAt = {};
        QElapsedTimer sinceInspection = {};
    };

    struct Run {
        Script script;
        History history;
        std::shared_ptr<Shift> shift;
    };

    void restart(Run& run);
    void retire(Run& run);
    void dispatch(Run& run);
    void receive(const Shift& from, Report report);
    [[nodiscard]] bool wantsInspection(const Shift& shift) const;

    std::vector<std::unique_ptr<Run>> runs_;
    Time now_{};
    bool playing_ = false;
    std::optional<Duration> horizon_;
    QThreadPool pool_;
};

}  // namespace cachestorm::ui
