#include "ui/panel/flow_strip.h"

#include <cmath>

#include <QPaintEvent>
#include <QPainter>

#include "core/analysis/readings.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

FlowStrip::FlowStrip(const Session& session, std::size_t panel) : session_(session), panel_(panel) {
    setFixedHeight(em(3.3));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Request flow"));
    setToolTip(plainTip(tr("Measured over the last second. Each further dot means about three times the rate.")));
    follow();
    connect(&session.player(), &Player::advanced, this, &FlowStrip::follow);
}

std::array<FlowStrip::Stage, FlowStrip::kStages> FlowStrip::stagesOf(const Frame& second) {
    const double attempts = second.perSecond(readings::attempts(second));
    const bool workersFull = second.peaks[Level::Backlog] > 0 || second.count(Counter::Dropped) > 0;
    const double lookups = readings::redisLookups(second);
    const double hitRate = ratio(readings::redisHits(second), lookups).value_or(NAN);
    const bool erring = second.count(Counter::CacheErrors) > lookups / 10;
    const bool overloaded = readings::queueIsLong(second.peaks[Level::DbQueue], second.capacity());
    return {{{tr("Clients"), rateText(attempts), false, 0},
             {tr("App"),
              workersFull
                  ? tr("workers full")
                  : tr("%1 busy").arg(shareText(std::round(second.peaks[Level::WorkersBusy] * 100) / 100).remove(".0")),
              workersFull, attempts},
             {tr("Redis"),
              erring                ? tr("errors")
              : std::isnan(hitRate) ? tr("idle")
                                    : tr("%1 hits").arg(shareText(hitRate)),
              erring, second.perSecond(lookups)},
             {tr("SQLite"), rateText(second.databaseLoad()), overloaded, second.databaseLoad()}}};
}

void FlowStrip::follow() {
    const Frame& second = history().standing().lastSecond;
    if (std::exchange(revision_, history().revision()) != history().revision()) {
        stages_ = stagesOf(second);
        QStringList spoken;
        for (const auto& stage : stages_) spoken << stage.name + ' ' + stage.figure;
        setAccessibleDescription(spoken.join("; "));
        update();
    }
    for (int stage = 1; stage < kStages; ++stage) update(lane(stage));
}

QRect FlowStrip::box(int stage) const {
    const int gap = std::clamp((width() - kStages * em(6.6)) / (kStages - 1), em(0.8), em(4));
    const int boxWidth = (width() - (kStages - 1) * gap) / kStages;
    return {stage * (width() - boxWidth) / (kStages - 1), 0, boxWidth, height()};
}

QRect FlowStrip::lane(int stage) const {
    return {box(stage - 1).topRight() + QPoint(1, 0), box(stage).bottomLeft() - QPoint(1, 0)};
}

void FlowStrip::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int stage = 0; stage < kStages; ++stage) {
        if (event->region().intersects(box(stage))) drawStage(painter, stage);
        if (stage > 0) drawDots(painter, stage);
    }
}

void FlowStrip::drawStage(QPainter& painter, int stage) const {
    const Stage& shown = stages_.at(stage);
    const QRect whole = box(stage);
    drawBox(painter, whole, shown.inTrouble ? theme().tint(theme().danger) : theme().inset,
            shown.inTrouble ? theme().danger : theme().border);
    painter.setFont(scaledFont(0.95, true));
    painter.setPen(theme().text);
    painter.drawText(whole.adjusted(0, 0, 0, -whole.height() / 2), Qt::AlignHCenter | Qt::AlignBottom,
                     shown.inTrouble ? "! " + shown.name : shown.name);
    painter.setFont(scaledFont(0.9));
    painter.setPen(shown.inTrouble ? theme().danger : theme().muted);
    painter.drawText(whole.adjusted(0, whole.height() / 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(shown.figure, Qt::ElideRight, whole.width() - 4));
}

void FlowStrip::drawDots(QPainter& painter, int stage) const {
    const Stage& target = stages_.at(stage);
    if (target.inflow <= 0) return;
    const int dots = std::clamp(static_cast<int>(2 * std::log10(target.inflow)) - 1, 1, 10);
    const double radius = em() / 7.0;
    const QRectF track = QRectF(lane(stage)).adjusted(radius + 1, 0, -radius - 1, 0);
    // They move with the run's time, up to a speed that the eye can follow.
    const double phase = toSeconds(history().reached()) / std::clamp(session_.player().speed(), 1.0, 1000.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(target.inTrouble ? theme().danger : theme().muted);
    for (int dot = 0; dot < dots; ++dot) {
        const double along = std::fmod(phase + static_cast<double>(dot) / dots, 1);
        painter.drawEllipse(
            QPointF(track.left() + along * track.width(), track.center().y() + ((dot + 1) % 3 - 1) * 2.6 * radius),
            radius, radius);
    }
}

}  // namespace cachestorm::ui
