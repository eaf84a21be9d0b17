#include "ui/window/timeline.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

Timeline::Timeline(ChartSync& sync) : sync_(sync) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(em(3.2));
    connect(&sync, &ChartSync::changed, this, qOverload<>(&QWidget::update));
}

Page Timeline::whole() const {
    const Session& session = sync_.session();
    const Time now = session.player().now();
    const Duration step = sync_.page().span / 2;
    const Time start = std::max(Time(), now - History::kKept) / step * step;
    const Time end = std::max({std::min(session.scenario().duration, start + History::kKept), sync_.page().end(),
                               (now + step - 1ns) / step * step});
    return {start, end - start};
}

QRectF Timeline::track() const {
    return {static_cast<double>(em(0.6)), static_cast<double>(em(1.45)), static_cast<double>(width() - em(1.2)),
            static_cast<double>(em(0.4))};
}

QRectF Timeline::stretch(Time from, Time to) const {
    const Page page = whole();
    const QRectF line = track();
    const auto x = [&](Time time) {
        return line.left() + line.width() * std::clamp(toSeconds(time - page.start) / toSeconds(page.span), 0.0, 1.0);
    };
    return {x(from), line.top(), std::max(2.0, x(to) - x(from)), line.height()};
}

Time Timeline::timeAt(double x) const {
    return whole().start + scaled(whole().span, std::clamp((x - track().left()) / track().width(), 0.0, 1.0));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    const Time now = sync_.session().player().reached();
    if (sync_.page() != whole() || hasFocus()) {
        const QRectF shown = stretch(sync_.page().start, sync_.page().end());
        drawBox(painter, QRectF(shown.left(), 0, shown.width(), height()), theme().inset,
                hasFocus() ? theme().panel(2) : theme().border);
    }
    painter.fillRect(track(), theme().border);
    painter.fillRect(stretch(0s, now), theme().muted);
    drawMarks(painter);
    drawAlerts(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().card);
    painter.setBrush(theme().text);
    painter.drawEllipse(QPointF(stretch(now, now).left(), track().center().y()), em(0.5), em(0.5));
}

void Timeline::drawMarks(QPainter& painter) const {
    painter.setFont(scaledFont(0.85));
    const Page page = whole();
    double labelledUntil = 0;
    for (const auto& mark : sync_.marks()) {
        if (mark.end < page.start || mark.at > page.end()) continue;
        if (mark.strikes > mark.at)
            painter.fillRect(stretch(mark.at, mark.strikes), theme().tint(theme().danger, 0.45F));
        const QRectF bar = stretch(mark.strikes, mark.end);
        painter.fillRect(mark.isRemedy ? bar.adjusted(0, -3, 0, 0) : bar,
                         mark.isRemedy ? theme().text : theme().danger);
        if (mark.isRemedy || bar.left() < labelledUntil) continue;
        const int labelWidth = painter.fontMetrics().horizontalAdvance(mark.label);
        const double left = std::min(bar.left(), static_cast<double>(width() - labelWidth));
        if (left < labelledUntil) continue;
        painter.setPen(theme().danger);
        painter.drawText(QPointF(left, bar.top() - em(0.4)), mark.label);
        labelledUntil = left + labelWidth + em(0.5);
    }
}

void Timeline::drawAlerts(QPainter& painter) const {
    const Session& session = sync_.session();
    const double top = track().bottom() + em(0.25);
    const double lane = std::min<double>(em(0.4), (height() - top) / static_cast<double>(session.panelCount()));
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel) {
        const History& history = session.player().history(panel);
        for (const auto& alert : history.alerts()) {
            const QRectF bar = stretch(alert.from, alert.to.value_or(history.reached()));
            const double thickness = std::max(1.0, alert.kind->critical ? lane - 1 : lane / 3);
            painter.fillRect(QRectF(bar.left(), top + lane * static_cast<double>(panel), bar.width(), thickness),
                             theme().panel(session.colorIndex(panel)));
        }
    }
}

QStringList Timeline::happeningAt(Time time) const {
    const Session& session = sync_.session();
    const Duration near = whole().span / 200;
    QStringList lines;
    for (const auto& mark : sync_.marks()) {
        if (time < mark.at - near || time > mark.end + near) continue;
        lines << clockText(mark.at, 1) + "  " +
                     (mark.panel ? tr("%1: %2").arg(session.panelName(*mark.panel), mark.label) : mark.label);
    }
    for (std::size_t panel = 0; panel < session.panelCount(); ++panel) {
        const History& history = session.player().history(panel);
        for (const auto& alert : history.alerts()) {
            if (time < alert.from - near || time > alert.to.value_or(history.reached()) + near) continue;
            lines << clockText(alert.from, 1) + "  ⚠ " +
                         tr("%1: %2").arg(session.panelName(panel), translated(alert.kind->label));
        }
    }
    return lines;
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    constexpr int kMostLines = 24;
    QStringList lines = happeningAt(timeAt(help->pos().x())).mid(0, kMostLines);
    if (lines.isEmpty())
        lines << tr("Events are above the track, and each panel's alerts below it. Click to look back.");
    QToolTip::showText(help->globalPos(), "<nobr>" + plainTip(lines.join('\n')) + "</nobr>", this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    sync_.lookAt(timeAt(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Page page = sync_.page();
    switch (event->key()) {
        case Qt::Key_Left: return sync_.lookAt(page.start);
        case Qt::Key_Right: return sync_.lookAt(page.end());
        case Qt::Key_Home: return sync_.lookAt(0s);
        case Qt::Key_End: return sync_.lookAt(sync_.session().player().now());
        default: return QWidget::keyPressEvent(event);
    }
}

}  // namespace cachestorm::ui
