#include "ui/session/player.h"

#include "core/scenario/limits.h"

namespace cachestorm::ui {
namespace {

constexpr auto kTick = 16ms;
constexpr auto kInspectEvery = 200ms;

Duration elapsed(const QElapsedTimer& timer) {
    return Duration(timer.nsecsElapsed());
}

}  // namespace

Player::Player() {
    // One core is the window's.
    pool_.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(kTick);
    connect(&ticker_, &QTimer::timeout, this, &Player::tick);
    sinceAdvance_.start();
    sinceSpeedSample_.start();
}

Player::~Player() {
    pool_.clear();
    pool_.waitForDone();
}

Time Player::reached() const {
    Time slowest = now_;
    for (const auto& run : runs_) slowest = std::min(slowest, run->history.reached());
    return slowest;
}

bool Player::caughtUp() const {
    return std::ranges::all_of(
        runs_, [&](const auto& run) { return run->started && !run->busy && run->history.reached() == now_; });
}

bool Player::settled() const {
    return std::ranges::any_of(runs_, &Run::broken) ||
           (caughtUp() && !hasNews_ &&
            std::ranges::none_of(runs_, [&](const auto& run) { return wantsInspection(*run); }));
}

void Player::restart(const Scenario& scenario, Time now) {
    for (auto& run : std::exchange(runs_, {})) retire(*run);
    now_ = nowAtSpeedSample_ = now;
    owed_ = {};
    stride_ = kInterval;
    for (std::size_t panel = 0; panel < scenario.panels.size(); ++panel) {
        runs_.emplace_back(std::make_shared<Run>())->engine = std::make_shared<PanelEngine>(scenario, panel);
    }
    wake();
}

void Player::appendPanel(const Scenario& scenario) {
    runs_.emplace_back(std::make_shared<Run>())->engine =
        std::make_shared<PanelEngine>(scenario, scenario.panels.size() - 1);
    wake();
}

void Player::removePanel(std::size_t panel) {
    retire(*runs_.at(panel));
    runs_.erase(runs_.begin() + static_cast<std::ptrdiff_t>(panel));
}

void Player::retire(Run& run) {
    // Freeing millions of rows would stall the window.
    pool_.start([engine = std::move(run.engine)] {});
}

void Player::addEvent(std::size_t panel, const Event& event) {
    runs_.at(panel)->unsent.push_back(event);
}

void Player::setPlaying(bool playing) {
    if (playing_ == playing) return;
    playing_ = playing;
    setSpeed(speed_);
}

void Player::setSpeed(double speed) {
    speed_ = achievedSpeed_ = speed;
    owed_ = {};
    nowAtSpeedSample_ = now_;
    sinceAdvance_.restart();
    sinceSpeedSample_.restart();
    wake();
    Q_EMIT stateChanged();
}

void Player::runTo(Time time) {
    setPlaying(false);
    now_ = std::clamp(time, now_, limits::kDuration);
    wake();
}

void Player::inspect(std::optional<Duration> horizon) {
    if (horizon == inspectionHorizon_) return;
    inspectionHorizon_ = horizon;
    for (const auto& run : runs_) run->inspectedAt.reset();
    wake();
}

void Player::wake() {
    hasNews_ = true;
    if (!ticker_.isActive()) ticker_.start();
    for (const auto& run : runs_) dispatch(run);
}

void Player::tick() {
    if (playing_ && caughtUp()) advanceNow();
    for (const auto& run : runs_) dispatch(run);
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
    now_ = std::min(now_ + step, stop);
    if (now_ < stop) return;
    setPlaying(false);
    Q_EMIT reachedPause();
}

bool Player::wantsInspection(const Run& run) const {
    if (!inspectionHorizon_ || run.inspectedAt == now_) return false;
    return !playing_ || !run.inspectedAt || elapsed(run.sinceInspection) >= kInspectEvery;
}

void Player::dispatch(const std::shared_ptr<Run>& run) {
    const bool inspect = wantsInspection(*run);
    if (run->busy || run->broken || (run->started && run->history.reached() == now_ && !inspect)) return;
    run->busy = true;
    PanelEngine::Order order{std::exchange(run->unsent, {}), now_, inspect ? inspectionHorizon_ : std::nullopt};
    pool_.start([this, engine = run->engine, order = std::move(order), recipient = std::weak_ptr(run)] {
        if (recipient.expired()) return;
        QMetaObject::invokeMethod(this, [this, recipient, report = engine->carryOut(order)]() mutable {
            if (const auto stillThere = recipient.lock()) receive(stillThere, std::move(report));
        });
    });
}

void Player::receive(const std::shared_ptr<Run>& run, PanelEngine::Report report) {
    run->busy = false;
    if (report.error) {
        run->broken = true;
        setPlaying(false);
        Q_EMIT failed(QString::fromStdString(*report.error));
        return;
    }
    run->started = hasNews_ = true;
    if (report.inspection && report.inspection->horizon == inspectionHorizon_) {
        run->inspectedAt = report.reached;
        run->sinceInspection.start();
    }
    run->history.add(std::move(report));
    if (playing_ && speed_ == kFlatOut && caughtUp()) advanceNow();
    for (const auto& each : runs_) dispatch(each);
}

}  // namespace cachestorm::ui
