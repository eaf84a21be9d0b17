#include "ui/window/timeline.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "core/output/label_row.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

Timeline::Timeline(ChartSync& sync) : sync_(sync) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(em(3.2));
    setMouseTracking(true);
    connect(&sync.session(), &Session::changed, this, [this] {
        const auto& marks = sync_.marks();
        const auto same = [this](const Mark& mark) {
            return mark.event == selected_->event && mark.at == selected_->at && mark.label == selected_->label;
        };
        if (selected_ && std::ranges::none_of(marks, same)) selected_.reset();
    });
    connect(&sync, &ChartSync::changed, this, qOverload<>(&QWidget::update));
}

Page Timeline::whole() const {
    const Session& session = sync_.session();
    const Time now = session.player().furthest();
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
    painter.fillRect(stretch(0s, sync_.session().player().furthest()), theme().tint(theme().muted, 0.55F));
    painter.fillRect(stretch(0s, now), theme().muted);
    drawMarks(painter);
    drawAlerts(painter);
    if (selected_) {
        const Duration by = drag_ ? drag_->by : 0s;
        drawBox(painter, stretch(selected_->at + by, selected_->end + by).adjusted(-3, -4, 3, 4),
                translucent(theme().text, 0.15F), theme().text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().card);
    painter.setBrush(theme().text);
    painter.drawEllipse(QPointF(stretch(now, now).left(), track().center().y()), em(0.5), em(0.5));
}

void Timeline::drawMarks(QPainter& painter) const {
    painter.setFont(scaledFont(0.85));
    const Page page = whole();
    std::vector<drawing::LabelRow::Event> attacks;
    for (const auto& mark : sync_.marks()) {
        if (mark.end < page.start || mark.at > page.end()) continue;
        if (mark.strikes > mark.at)
            painter.fillRect(stretch(mark.at, mark.strikes), theme().tint(theme().danger, 0.45F));
        const QRectF bar = stretch(mark.strikes, mark.end);
        painter.fillRect(mark.isRemedy ? bar.adjusted(0, -3, 0, 0) : bar,
                         mark.isRemedy ? theme().text : theme().danger);
        if (!mark.isRemedy) attacks.push_back({bar.left(), mark.label.toStdString()});
    }
    std::ranges::stable_sort(attacks, {}, &drawing::LabelRow::Event::x);
    const auto widthOf = [&](const std::string& text) {
        return painter.fontMetrics().horizontalAdvance(QString::fromStdString(text)) + em(0.5);
    };
    painter.setPen(theme().danger);
    for (const auto& label : drawing::LabelRow{0, static_cast<double>(width()), 0, widthOf}.layOut(attacks))
        painter.drawText(QPointF(label.left, track().top() - em(0.4)), QString::fromStdString(label.text));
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
        lines << tr(
            "Events are above the track, and each panel's alerts below it. Drag below the track to rewind. Drag an "
            "event to move it, or double-click it to edit it.");
    QToolTip::showText(help->globalPos(), "<nobr>" + plainTip(lines.join('\n')) + "</nobr>", this);
    return true;
}

const Mark* Timeline::markAt(QPointF point) const {
    const Mark* shortest = nullptr;
    for (const auto& mark : sync_.marks()) {
        const QRectF bar = stretch(mark.at, mark.end).adjusted(-em(0.3), -em(1.5), em(0.3), -em(0.4));
        if (bar.contains(point) && (shortest == nullptr || mark.end - mark.at <= shortest->end - shortest->at))
            shortest = &mark;
    }
    return shortest;
}

void Timeline::goTo(Time time) {
    Player& player = sync_.session().player();
    // A slip of the mouse must not end a run that cannot be resumed.
    if (!player.live() || !player.playing()) player.runTo((time + kInterval / 2) / kInterval * kInterval);
}

void Timeline::reschedule(std::size_t event, std::optional<Time> to) {
    Session& session = sync_.session();
    std::optional<Event> moved;
    if (to) moved.emplace(session.scenario().events.at(event)).at = *to;
    session.edit([&](Document& document) { document.replaceEvent(event, moved); });
    // It has come last among the events of its new moment.
    for (const auto& mark : sync_.marks()) {
        if (mark.at == to) selected_ = mark;
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const Time time = timeAt(event->position().x());
    const Mark* mark = markAt(event->position());
    selected_ = mark != nullptr ? std::optional(*mark) : std::nullopt;
    drag_ = mark != nullptr ? std::optional(Drag{time}) : std::nullopt;
    setFocus();
    if (mark == nullptr) goTo(time);
    update();
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const Time time = timeAt(event->position().x());
    if (drag_ && selected_) {
        drag_->by = std::max(
            -selected_->at,
            std::chrono::round<std::chrono::duration<std::int64_t, std::deci>>(time - drag_->from) + Duration());
        update();
    } else if (!drag_ && event->buttons().testFlag(Qt::LeftButton)) {
        goTo(time);
    } else {
        setCursor(markAt(event->position()) != nullptr ? Qt::SizeHorCursor : Qt::PointingHandCursor);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_) mouseMoveEvent(event);
    const auto drag = std::exchange(drag_, std::nullopt);
    if (drag && selected_ && drag->by != 0s) reschedule(selected_->event, selected_->at + drag->by);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Mark* mark = markAt(event->position())) Q_EMIT sync_.eventChosen(mark->event);
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    const Mark* mark = markAt(event->pos());
    if (mark == nullptr) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Edit…"), this, [this, index = mark->event] { Q_EMIT sync_.eventChosen(index); });
    menu->addAction(tr("Delete"), this, [this, index = mark->event] { reschedule(index, std::nullopt); });
    menu->popup(event->globalPos());
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Player& player = sync_.session().player();
    const Duration step = event->modifiers().testFlag(Qt::ShiftModifier) ? kInterval : 1s;
    switch (event->key()) {
        case Qt::Key_Left: return goTo(player.now() - step);
        case Qt::Key_Right: return goTo(player.now() + step);
        case Qt::Key_Home: return goTo(0s);
        case Qt::Key_End: return goTo(player.furthest());
        case Qt::Key_Delete: return selected_ ? reschedule(selected_->event, std::nullopt) : void();
        default: return QWidget::keyPressEvent(event);
    }
}

}  // namespace cachestorm::ui
