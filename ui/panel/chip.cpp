#include "ui/panel/chip.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/look/theme.h"

namespace cachestorm::ui {

Chip::Chip(const QColor& color, Parameters parameters) : color_(color), parameters_(parameters) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const {
    // The same on or off, so that nothing moves under the pointer.
    return {QFontMetrics(scaledFont(0.95)).horizontalAdvance(text()) + em(2.6), em(1.85)};
}

QSize Chip::minimumSizeHint() const {
    return {em(2.5), em(1.85)};
}

QRect Chip::handle() const {
    return isChecked() && parameters_ == Parameters::With ? QRect(width() - em(1.2), 0, em(1.2), height()) : QRect();
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor fill = isChecked() ? color_ : underMouse() ? theme().tint(color_) : theme().card;
    drawBox(painter, rect(), fill, hasFocus() ? theme().text : isChecked() || underMouse() ? color_ : theme().border);

    QFont font = scaledFont(0.95);
    font.setUnderline(hasFocus());
    painter.setFont(font);
    painter.setPen(isChecked() ? theme().onAccent : theme().text);
    const QRect room = rect().adjusted(2, 0, -std::max(2, handle().width() - 2), 0);
    painter.drawText(
        room, Qt::AlignCenter,
        painter.fontMetrics().elidedText(isChecked() ? "✓ " + text() : text(), Qt::ElideRight, room.width()));
    if (!handle().isEmpty()) painter.drawText(handle(), Qt::AlignCenter, "▾");
}

void Chip::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !handle().contains(event->pos()))
        return QAbstractButton::mousePressEvent(event);
    Q_EMIT parametersWanted();
}

void Chip::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down) return QAbstractButton::keyPressEvent(event);
    Q_EMIT parametersWanted();
}

void Chip::contextMenuEvent(QContextMenuEvent* /*event*/) {
    Q_EMIT parametersWanted();
}

}  // namespace cachestorm::ui
