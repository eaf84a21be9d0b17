#include "ui/session/player.h"

#include "core/scenario/limits.h"

namespace cachestorm::ui {
namespace {

constexpr auto kTick = 16ms;

Duration elapsed(const QElapsedTimer& timer) {
    return Duration(timer.nsecsElapsed());
}

}  // namespace

Player::Player() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(kTick);
    connect(&ticker_, &QTimer::timeout, this, &Player::tick);
    watch(simulated_);
    connect(&simulated_, &Engines::reported, this, [this] {
        if (playing_ && speed_ == kFlatOut && simulated_.caughtUp()) advanceNow();
    });
    sinceAdvance_.start();
    sinceSpeedSample_.start();
}

void Player::watch(Engines& engines) {
    connect(&engines, &Engines::reported, this, [this] { hasNews_ = true; });
    connect(&engines, &Engines::failed, this, [this](const std::exception_ptr& error) {
        setPlaying(false);
        Q_EMIT failed(error);
    });
}

Time Player::reached() const {
    Time slowest = now_;
    for (std::size_t panel = 0; panel < panels_; ++panel) slowest = std::min(slowest, history(panel).reached());
    return slowest;
}

Time Player::earliest() const {
    std::int64_t interval = 0;
    for (std::size_t panel = 0; panel < panels_; ++panel) interval = std::max(interval, history(panel).firstInterval());
    return interval * kInterval;
}

std::optional<double> Player::replayProgress() const {
    const Time slowest = simulated_.slowest();
    if (live_ || settled() || now_ - slowest <= std::max<Duration>(1s, playing_ ? stride_ : 0s)) return std::nullopt;
    return toSeconds(slowest) / toSeconds(now_);
}

bool Player::settled() const {
    return !hasNews_ && (live_ || simulated_.settled());
}

void Player::restart(const Scenario& scenario, const std::optional<LiveTarget>& target) {
    now_ = furthest_ = nowAtSpeedSample_ = owed_ = {};
    stride_ = kInterval;
    live_.reset();
    engines_ = &simulated_;
    simulated_.follow({}, 0s);
    if (target) {
        live_ = std::make_unique<LiveEngines>(*target);
        engines_ = live_.get();
        watch(*live_);
        connect(live_.get(), &LiveEngines::fellBehind, this, &Player::fellBehind);
        connect(live_.get(), &LiveEngines::ended, this, [this] {
            runTo(history(0).recorded());
            Q_EMIT reachedPause();
        });
    }
    follow(scenario);
    engines_->inspect(horizon_);
    if (live_ && playing_) live_->start(std::min<Time>(pauseAt_, History::kKept));
    Q_EMIT stateChanged();
}

void Player::follow(const Scenario& scenario) {
    panels_ = scenario.panels.size();
    engines_->follow(scenario, now_);
    if (live_ && history(0).recorded() == 0s) now_ = furthest_ = {};
    moveTo(now_);
}

void Player::setPlaying(bool playing) {
    if (playing_ == playing) return;
    playing_ = playing;
    if (live_ && playing) {
        now_ = furthest_ = {};
        live_->start(std::min<Time>(pauseAt_, History::kKept));
    }
    if (live_ && !playing) live_->stop();
    setSpeed(speed_);
}

void Player::setSpeed(double speed) {
    speed_ = achievedSpeed_ = speed;
    owed_ = {};
    nowAtSpeedSample_ = now_;
    sinceAdvance_.restart();
    sinceSpeedSample_.restart();
    moveTo(now_);
    Q_EMIT stateChanged();
}

void Player::runTo(Time time) {
    setPlaying(false);
    moveTo(std::clamp(time, earliest(), live_ ? history(0).recorded() : limits::kDuration));
}

void Player::abandonReplay() {
    runTo(simulated_.slowest());
    furthest_ = std::max(now_, history(0).recorded());
}

void Player::inspect(std::optional<Duration> horizon) {
    if (horizon == horizon_) return;
    engines_->inspect(horizon_ = horizon);
    moveTo(now_);
}

void Player::moveTo(Time time) {
    now_ = time;
    furthest_ = std::max(furthest_, time);
    hasNews_ = true;
    engines_->moveTo(now_, playing_);
    if (!ticker_.isActive()) ticker_.start();
}

void Player::tick() {
    if (playing_ && live_) {
        moveTo(std::chrono::floor<std::chrono::milliseconds>(live_->now().value_or(0s)));
    } else if (playing_ && simulated_.caughtUp()) {
        advanceNow();
    }
    if (elapsed(sinceSpeedSample_) >= 1s) {
        achievedSpeed_ =
            toSeconds(now_ - std::exchange(nowAtSpeedSample_, now_)) / toSeconds(elapsed(sinceSpeedSample_));
        sinceSpeedSample_.restart();
    }
    if (std::exchange(hasNews_, false)) Q_EMIT advanced();
    if (!playing_ && settled()) ticker_.stop();
}

void Player::advanceNow() {
    // Time lost to a stall is not made up for with a jump.
    const Duration real = std::min<Duration>(elapsed(sinceAdvance_), 250ms);
    sinceAdvance_.restart();
    owed_ += speed_ == kFlatOut ? stride_ : scaled(real, speed_);
    // Whole milliseconds keep saved moments readable.
    const Duration step = std::chrono::floor<std::chrono::milliseconds>(std::min(owed_, stride_));
    owed_ = std::min(owed_ - step, stride_);
    if (step == stride_ && real < 3 * kTick) stride_ = std::min<Duration>(stride_ * 2, 10min);
    if (real > 6 * kTick) stride_ = std::max<Duration>(stride_ / 2, kInterval);

    const Time stop = std::min(now_ < pauseAt_ ? pauseAt_ : kNever, limits::kDuration);
    moveTo(std::min(now_ + step, stop));
    if (now_ < stop) return;
    setPlaying(false);
    Q_EMIT reachedPause();
}

}  // namespace cachestorm::ui
