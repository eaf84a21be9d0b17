#include "ui/panel/inspector.h"

#include <QPainter>

#include "core/analysis/figures.h"
#include "core/scenario/config.h"
#include "ui/charts/chart_sync.h"
#include "ui/charts/histogram.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

constexpr double kSmall = 0.85;

int upperHeight() {
    return em(8.2);
}

}  // namespace

Inspector::Inspector(const Session& session, std::size_t panel) : session_(session), panel_(panel) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setToolTip(plainTip(
        tr("The bars count Redis's keys by the life they have left. One tall bar is an avalanche on its way.")));
    connect(&session.player(), &Player::advanced, this, [this] {
        std::size_t inspections = 0;
        for (std::size_t each = 0; each < session_.panelCount(); ++each)
            inspections += session_.player().history(each).inspections();
        if (std::exchange(inspectionsSeen_, inspections) != inspections) follow();
    });
}

Duration Inspector::horizonFor(const Session& session) {
    Duration longest{};
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel)
        longest = std::max(longest, Config(session.settings(panel)).cache.ttl);
    return fromSeconds(figures::roundTop(1.25 * toSeconds(longest)));
}

void Inspector::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void Inspector::follow() {
    // As high as the tallest panel's, and never lower again, so that the charts line up and stay still.
    const QFontMetrics metrics(scaledFont(kSmall));
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel) {
        notesHeight_ = std::max(
            notesHeight_,
            metrics.boundingRect(QRect(0, 0, width(), 0), Qt::TextWordWrap, notesOn(inspectionOf(panel))).height());
    }
    setFixedHeight(upperHeight() + notesHeight_);
    setAccessibleDescription(notesOn(inspectionOf(panel_)));
    update();
}

QString Inspector::notesOn(const Inspection& inspection) const {
    if (session_.defensesHidden()) return {};
    QStringList notes;
    if (inspection.pastLogicalExpiry + inspection.beyondHorizon > 0) {
        notes << tr("Not in the bars: %1 past logical expiry, %2 with a longer life.")
                     .arg(countText(inspection.pastLogicalExpiry), countText(inspection.beyondHorizon));
    }
    if (inspection.locks.empty()) {
        notes << tr("No locks are held.");
    } else {
        const auto& oldest = inspection.locks.front();
        notes << tr("Locks held: %1. Oldest: %2, %3 left.")
                     .arg(countText(static_cast<double>(inspection.lockCount)),
                          oldest.id ? tr("key %1").arg(*oldest.id) : tr("all keys"), spanText(oldest.leaseLeft));
    }
    for (const auto& defense : inspection.defenses)
        notes << tr("%1: %2").arg(translated(defense.label), translated(defense.state));
    return notes.join('\n');
}

void Inspector::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.setPen(theme().border);
    painter.drawLine(0, 0, width(), 0);
    const int tableWidth = em(11.5);
    drawHistogram(painter, QRect(0, em(0.3), width() - tableWidth - em(), upperHeight() - em(0.5)));
    drawHotKeys(painter, QRect(width() - tableWidth, em(0.3), tableWidth, upperHeight()));
    painter.setFont(scaledFont(kSmall));
    painter.setPen(theme().text);
    painter.drawText(rect().adjusted(0, upperHeight(), 0, 0), Qt::TextWordWrap, accessibleDescription());
}

void Inspector::drawHistogram(QPainter& painter, const QRect& area) const {
    painter.setFont(scaledFont(1));
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignTop, tr("Keys by life left"));

    double tallest = 10;
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel)
        tallest = std::max(tallest, std::ranges::max(inspectionOf(panel).expiring));
    const Inspection& inspection = inspectionOf(panel_);
    drawLives(painter, area.adjusted(0, em(1.9), 0, 0),
              {inspection.expiring, inspection.horizon, figures::roundTop(tallest)},
              theme().panel(session_.colorIndex(panel_)));
}

void Inspector::drawHotKeys(QPainter& painter, const QRect& area) const {
    painter.setFont(scaledFont(1));
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignTop, tr("Hottest keys"));
    painter.setFont(scaledFont(kSmall));
    painter.setPen(theme().muted);
    QRect line(area.left(), area.top() + em(1.6), area.width(), em(1.2));
    for (const auto& key : inspectionOf(panel_).hotKeys) {
        const QString life = !key.lifeLeft             ? tr("absent")
                             : *key.lifeLeft < 0s      ? tr("expired")
                             : *key.lifeLeft == kNever ? tr("no TTL")
                                                       : spanText(*key.lifeLeft);
        painter.drawText(line, Qt::AlignLeft,
                         painter.fontMetrics().elidedText(QString("#%1").arg(key.id), Qt::ElideMiddle, em(4.2)));
        painter.drawText(line.adjusted(0, 0, -em(4.2), 0), Qt::AlignRight, shareText(key.share));
        painter.drawText(line, Qt::AlignRight, life);
        line.translate(0, line.height());
    }
}

}  // namespace cachestorm::ui
