#pragma once

#include <limits>

#include <QElapsedTimer>
#include <QTimer>

#include "ui/session/live_engines.h"
#include "ui/session/simulated_engines.h"

namespace cachestorm::ui {

/// The window's clock: it plays, pauses and goes back, and the engines follow.
///
/// The window's thread owns the time, so a click can be stamped at once. In live mode it reads the wall clock.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double kFlatOut = std::numeric_limits<double>::infinity();

    Player();

    [[nodiscard]] Time now() const { return now_; }
    /// How far the slowest panel has come.
    [[nodiscard]] Time reached() const;
    /// The latest moment that the run has been at.
    [[nodiscard]] Time furthest() const { return furthest_; }
    /// The earliest that it can go back to.
    [[nodiscard]] Time earliest() const;
    /// The share that is done, while the engines are working their way up to `now()` from far behind.
    [[nodiscard]] std::optional<double> replayProgress() const;
    /// Every panel stands at `now()`, and has reported all that was asked.
    [[nodiscard]] bool settled() const;
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool live() const { return live_ != nullptr; }
    /// A live run is waiting for its servers.
    [[nodiscard]] bool starting() const { return live_ && playing_ && !live_->now(); }
    [[nodiscard]] double speed() const { return live_ ? 1 : speed_; }
    /// Simulated seconds per real second, lately.
    [[nodiscard]] double achievedSpeed() const { return live_ ? 1 : achievedSpeed_; }
    [[nodiscard]] const History& history(std::size_t panel) const { return engines_->history(panel); }

    /// From zero, live if there is a target.
    void restart(const Scenario& scenario, const std::optional<LiveTarget>& target);
    /// After an edit. The time stays where it is, unless a live run has to start again.
    void follow(const Scenario& scenario);

    /// A live run that is played starts from zero.
    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// Pauses, and goes to that moment: back at once, or on as fast as it can. A live run can only look back.
    void runTo(Time time);
    /// Pauses where the slowest engine has come to.
    void abandonReplay();
    /// Playing pauses once on reaching this.
    void pauseAt(Time time) { pauseAt_ = time; }
    void inspect(std::optional<Duration> horizon);

Q_SIGNALS:
    /// At most once for each frame of the screen.
    void advanced();
    void stateChanged();
    void reachedPause();
    void failed(const std::exception_ptr& error);
    void fellBehind(cachestorm::Duration lag);

private:
    void watch(Engines& engines);
    void tick();
    void advanceNow();
    void moveTo(Time time);

    SimulatedEngines simulated_;
    std::unique_ptr<LiveEngines> live_;
    Engines* engines_ = &simulated_;
    std::size_t panels_ = 0;
    Time now_{};
    Time furthest_{};
    Time pauseAt_ = kNever;
    bool playing_ = false;
    double speed_ = 1;
    std::optional<Duration> horizon_;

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
};

}  // namespace cachestorm::ui
