#include "ui/panel/verdict.h"

#include <QPainter>

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

HealthBadge::HealthBadge(const Session& session, std::size_t panel) {
    setObjectName("health");
    setFixedSize(em(8), em(1.8));
    const auto follow = [this, &player = session.player(), panel] {
        const History& history = player.history(panel);
        if (!player.live() && player.now() - history.reached() > 1s && history.reached() < player.now() / 10 * 9) {
            return display(
                tr("Replay %1%").arg(100 * toSeconds(history.reached()) / toSeconds(player.now()), 0, 'f', 0),
                theme().muted);
        }
        switch (history.standing().diagnosis.health) {
            case Health::Idle: return display(history.endInterval() == 0 ? tr("Ready") : tr("No users"), theme().muted);
            case Health::Healthy: return display("✓ " + tr("Healthy"), theme().good);
            case Health::Strained: return display("! " + tr("Strained"), theme().warning);
            case Health::Degraded: return display("◐ " + tr("Degraded"), theme().warning);
            case Health::Failing: return display("✕ " + tr("Failing"), theme().danger);
        }
    };
    follow();
    connect(&session.player(), &Player::advanced, this, follow);
}

void HealthBadge::display(const QString& text, const QColor& color) {
    if (text == accessibleName()) return;
    setAccessibleName(text);
    color_ = color;
    update();
}

void HealthBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), theme().tint(color_), theme().tint(color_));
    painter.setFont(scaledFont(1, true));
    painter.setPen(color_);
    painter.drawText(rect(), Qt::AlignCenter, accessibleName());
}

DiagnosisLine::DiagnosisLine(const Session& session, std::size_t panel) {
    setObjectName("diagnosis");
    setFixedHeight(2 * QFontMetrics(scaledFont(1)).lineSpacing() + em(0.3));
    const auto follow = [this, &player = session.player(), panel] {
        const History& history = player.history(panel);
        if (std::exchange(revision_, history.revision()) == history.revision()) return;
        const QString sentence = translated(history.standing().diagnosis.sentence);
        if (sentence == accessibleName()) return;
        setAccessibleName(sentence);
        setToolTip(plainTip(sentence));
        update();
    };
    follow();
    connect(&session.player(), &Player::advanced, this, follow);
}

void DiagnosisLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    constexpr int kFlags = Qt::TextWordWrap | Qt::AlignVCenter;
    const bool fits = QFontMetrics(scaledFont(1)).boundingRect(rect(), kFlags, accessibleName()).height() <= height();
    painter.setFont(scaledFont(fits ? 1 : 0.8));
    painter.setPen(theme().text);
    painter.drawText(rect(), kFlags, accessibleName());
}

}  // namespace cachestorm::ui
