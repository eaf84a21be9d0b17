#pragma once

#include <limits>

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include "ui/session/history.h"

namespace cachestorm::ui {

/// Keeps the panels' engines in step, at the chosen speed, off the window's thread.
///
/// The window's thread owns the time: it sets `now()`, and the engines follow. So a click can be stamped at once with
/// a moment that no engine has passed.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double kFlatOut = std::numeric_limits<double>::infinity();

    Player();
    ~Player() override;

    [[nodiscard]] Time now() const { return now_; }
    /// How far the slowest panel has come.
    [[nodiscard]] Time reached() const;
    /// Every panel stands at `now()`, and has reported all that was asked.
    [[nodiscard]] bool settled() const;
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Simulated seconds per real second, lately.
    [[nodiscard]] double achievedSpeed() const { return achievedSpeed_; }
    [[nodiscard]] std::size_t panelCount() const { return runs_.size(); }
    [[nodiscard]] const History& history(std::size_t panel) const { return runs_.at(panel)->history; }

    /// Starts every panel from zero, and lets them catch up to `now`.
    void restart(const Scenario& scenario, Time now);
    /// The scenario's last panel joins, and catches up.
    void appendPanel(const Scenario& scenario);
    void removePanel(std::size_t panel);
    void addEvent(std::size_t panel, const Event& event);

    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// Pauses, and goes on to that moment as fast as it can.
    void runTo(Time time);
    /// Playing pauses once on reaching this.
    void pauseAt(Time time) { pauseAt_ = time; }
    /// Keeps each history's inspection fresh, with this horizon.
    void inspect(std::optional<Duration> horizon);

Q_SIGNALS:
    /// At most once for each frame of the screen.
    void advanced();
    void stateChanged();
    void reachedPause();
    void failed(const QString& reason);

private:
    struct Run {
        std::shared_ptr<PanelEngine> engine;
        History history;
        std::vector<Event> unsent;
        bool busy = false;
        bool broken = false;
        bool started = false;
        std::optional<Time> inspectedAt;
        QElapsedTimer sinceInspection;
    };

    void tick();
    void advanceNow();
    void dispatch(const std::shared_ptr<Run>& run);
    void receive(const std::shared_ptr<Run>& run, PanelEngine::Report report);
    [[nodiscard]] bool wantsInspection(const Run& run) const;
    [[nodiscard]] bool caughtUp() const;
    void retire(Run& run);
    void wake();

    std::vector<std::shared_ptr<Run>> runs_;
    Time now_{};
    Time pauseAt_ = kNever;
    bool playing_ = false;
    double speed_ = 1;
    std::optional<Duration> inspectionHorizon_;

    /// Simulated time that real time has paid for.
    Duration owed_{};
    /// The most that `now_` may move at once. It adapts, so that a click is never far ahead of the charts.
    Duration stride_ = kInterval;
    QElapsedTimer sinceAdvance_;
    QElapsedTimer sinceSpeedSample_;
    Time nowAtSpeedSample_{};
    double achievedSpeed_ = 1;
    bool hasNews_ = false;

    QTimer ticker_;
    QThreadPool pool_;
};

}  // namespace cachestorm::ui
