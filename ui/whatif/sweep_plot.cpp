#include "ui/whatif/sweep_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/analysis/figures.h"
#include "core/metrics/metric.h"
#include "core/output/drawing.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

SweepPlot::SweepPlot(const Session& session) : session_(session) {
    setAccessibleName(tr("Results of the sweep"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumHeight(em(12));
}

void SweepPlot::display(Shown shown) {
    shown_ = std::move(shown);
    double highest = 1;
    // One scale for all panels' heat maps too.
    for (std::size_t point = 0; point < shown_.sweep->points && shown_.metric->unit != MetricUnit::Share; ++point) {
        for (std::size_t panel = 0; panel < session_.panelCount(); ++panel) {
            if (const auto found = estimate(point, panel)) highest = std::max(highest, found->mean + found->margin);
        }
    }
    top_ = figures::roundTop(highest);
    setCursor(Qt::PointingHandCursor);
    choose(0);
}

QRectF SweepPlot::area() const {
    return QRectF(rect()).adjusted(em(7), em(3.6), -em(3), -em(3.2));
}

QRectF SweepPlot::placeOf(std::size_t point) const {
    const QRectF plot = area();
    if (isCurve()) {
        const auto [least, most] = std::ranges::minmax(shown_.positions);
        const double along = most > least ? (shown_.positions[point] - least) / (most - least) : 0.5;
        return {plot.left() + along * plot.width() - em(0.4), plot.top(), 2.0 * em(0.4), plot.height()};
    }
    const std::size_t rows = shown_.sweep->axes[1].values.size();
    const std::size_t column = point / rows;
    const QSizeF cell(plot.width() / static_cast<double>(shown_.positions.size()),
                      plot.height() / static_cast<double>(rows));
    return {QPointF(plot.left() + cell.width() * static_cast<double>(column),
                    plot.bottom() - cell.height() * static_cast<double>(point % rows + 1)),
            cell};
}

QString SweepPlot::figure(std::size_t point, std::size_t panel) const {
    const auto found = estimate(point, panel);
    return toQString(formatMetric(shown_.metric->unit, found ? std::optional(found->mean) : std::nullopt));
}

void SweepPlot::choose(std::size_t point) {
    current_ = point;
    QStringList parts;
    for (const auto& change : shown_.sweep->changesAt(point)) parts << toQString(change);
    setAccessibleDescription(parts.join(", "));
    update();
}

void SweepPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!shown_.sweep) return;
    const auto distance = [&](std::size_t point) {
        return QLineF(placeOf(point).center(), event->position()).length();
    };
    std::size_t nearest = 0;
    for (std::size_t point = 1; point < shown_.sweep->points; ++point)
        nearest = distance(point) < distance(nearest) ? point : nearest;
    choose(nearest);
}

void SweepPlot::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (shown_.sweep && event->button() == Qt::LeftButton) Q_EMIT pointChosen(current_);
}

void SweepPlot::keyPressEvent(QKeyEvent* event) {
    if (!shown_.sweep) return QWidget::keyPressEvent(event);
    const std::size_t points = shown_.sweep->points;
    const std::size_t column = points / shown_.positions.size();
    switch (event->key()) {
        case Qt::Key_Right: return choose((current_ + column) % points);
        case Qt::Key_Left: return choose((current_ + points - column) % points);
        case Qt::Key_Up: return choose((current_ + 1) % points);
        case Qt::Key_Down: return choose((current_ + points - 1) % points);
        case Qt::Key_Return: return Q_EMIT pointChosen(current_);
        default: return QWidget::keyPressEvent(event);
    }
}

void SweepPlot::paintEvent(QPaintEvent* /*event*/) {
    if (!shown_.sweep) return;
    QPainter painter(this);
    if (isCurve()) painter.fillRect(placeOf(current_), theme().inset);
    drawLabels(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isCurve()) return drawHeatMap(painter);
    for (std::size_t panel = 0; panel < session_.panelCount(); ++panel) drawCurve(painter, panel);
}

void SweepPlot::drawLabels(QPainter& painter) const {
    const QRectF plot = area();
    const auto& axes = shown_.sweep->axes;
    painter.setPen(theme().muted);
    const auto labelAt = [&](double y, const QString& text) {
        painter.drawText(QRectF(0, y - em(), plot.left() - em(0.6), em(2)), Qt::AlignRight | Qt::AlignVCenter, text);
    };
    painter.drawText(rect(), Qt::AlignTop,
                     isCurve() ? tr("%1 at %2. The bands are 95% confidence intervals of the mean.")
                                     .arg(translated(shown_.metric->label), accessibleDescription())
                               : translated(shown_.metric->label));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, toQString(axes[0].key));
    QRegion taken;
    for (std::size_t column = 0; column < axes[0].values.size(); ++column) {
        const QString text = toQString(axes[0].values[column]);
        QRect box = painter.fontMetrics().boundingRect(text).adjusted(-em(0.3), 0, em(0.3), 0);
        box.moveCenter({qRound(placeOf(column * shown_.sweep->points / axes[0].values.size()).center().x()),
                        qRound(plot.bottom()) + em()});
        if (taken.intersects(box)) continue;
        taken += box;
        painter.drawText(box, Qt::AlignCenter, text);
    }
    if (!isCurve()) {
        painter.drawText(QPointF(0, plot.top() - em(0.6)), toQString(axes[1].key));
        const auto step = static_cast<std::size_t>(em(1.3) / placeOf(0).height()) + 1;
        for (std::size_t row = 0; row < axes[1].values.size(); row += step)
            labelAt(placeOf(row).center().y(), toQString(axes[1].values[row]));
        return;
    }
    for (const double part : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double y = plot.bottom() - part * plot.height();
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().grid);
        if (part != 0.25 && part != 0.75)
            labelAt(y, toQString(formatMetric(shown_.metric->unit, part * top_)).replace(".0%", "%"));
    }
    painter.setFont(scaledFont(1, true));
    for (std::size_t panel = 0, left = 0; panel < session_.panelCount(); ++panel) {
        const QString text = tr("%1: %2").arg(session_.panelName(panel), figure(current_, panel));
        painter.setPen(theme().panel(session_.colorIndex(panel)));
        painter.drawText(static_cast<int>(left), em(2.6), text);
        left += painter.fontMetrics().horizontalAdvance(text) + em(1.5);
    }
}

void SweepPlot::drawCurve(QPainter& painter, std::size_t panel) const {
    const QRectF plot = area();
    std::multimap<double, Sweep::Estimate> byPlace;
    for (std::size_t point = 0; point < shown_.sweep->points; ++point) {
        if (const auto found = estimate(point, panel)) byPlace.emplace(placeOf(point).center().x(), *found);
    }
    const auto y = [&](double value) { return plot.bottom() - plot.height() * std::clamp(value / top_, 0.0, 1.0); };
    QPolygonF line;
    QPolygonF band;
    for (const auto& [x, found] : byPlace) {
        line << QPointF(x, y(found.mean));
        band << QPointF(x, y(found.mean + found.margin));
        band.prepend({x, y(found.mean - found.margin)});
    }
    const QColor color = theme().panel(session_.colorIndex(panel));
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(color, 0.2F));
    painter.drawPolygon(band);
    const double width = em(0.15) + em(0.3) * drawing::extraWidth(panel, session_.panelCount());
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(color);
    for (const QPointF point : line) painter.drawEllipse(point, em(0.2), em(0.2));
}

void SweepPlot::drawHeatMap(QPainter& painter) const {
    for (std::size_t point = 0; point < shown_.sweep->points; ++point) {
        const auto found = estimate(point, shown_.panel);
        const auto heat = static_cast<float>(found ? found->mean / top_ : 0);
        const QRectF cell = placeOf(point).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.fillRect(cell, theme().tint(theme().panel(session_.colorIndex(shown_.panel)), 0.05F + 0.95F * heat));
        painter.setPen(heat > 0.6F ? theme().onAccent : theme().text);
        if (cell.width() > em(4.5) && cell.height() > em())
            painter.drawText(cell, Qt::AlignCenter, figure(point, shown_.panel));
    }
    painter.setPen(QPen(theme().text, 2));
    painter.drawRect(placeOf(current_));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     tr("%1: %2").arg(accessibleDescription(), figure(current_, shown_.panel)));
}

}  // namespace cachestorm::ui
