#include "ui/charts/annotations.h"

#include <QPainter>

#include "core/output/label_row.h"
#include "ui/charts/chart_sync.h"
#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {
namespace {

std::vector<std::pair<double, QString>> ticksOf(const PlotGeometry& plot) {
    const bool roomy = plot.area.height() > em(3.2);
    std::vector<std::pair<double, QString>> ticks;
    if (plot.scale == Scale::Latency) {
        const double decades = std::log10(plot.top / PlotGeometry::kLowestLatency);
        const int step = static_cast<int>(std::ceil(decades * em(1.2) / plot.area.height()));
        for (int decade = 0; std::pow(10, decade) <= plot.top; decade += step) {
            const double milliseconds = std::pow(10, decade);
            ticks.emplace_back(milliseconds, milliseconds < 1000 ? QString("%1 ms").arg(milliseconds)
                                                                 : QString("%1 s").arg(milliseconds / 1000));
        }
        return ticks;
    }
    for (const double part : {0.0, 0.5, 1.0}) {
        if (part == 0.5 && !roomy) continue;
        ticks.emplace_back(part * plot.top, plot.scale == Scale::Share ? QString("%1%").arg(part * 100)
                                                                       : shortCountText(part * plot.top));
    }
    return ticks;
}

void drawRule(QPainter& painter, const PlotGeometry& plot, Time time) {
    if (time >= plot.page.start && time <= plot.page.end())
        painter.drawLine(QLineF(plot.x(time), plot.area.top(), plot.x(time), plot.area.bottom()));
}

bool countsDown(const Mark& mark, Time now) {
    return mark.at <= now && now < mark.strikes;
}

QString labelOf(const Mark& mark, Time now) {
    if (!countsDown(mark, now)) return mark.label;
    return translated({Text::tr("{0} in {1} s ({2})"), mark.label.toStdString(),
                       fmt::format("{:.1f}", toSeconds(mark.strikes - now)), mark.prelude.toStdString()});
}

}  // namespace

void drawValueGrid(QPainter& painter, const PlotGeometry& plot) {
    painter.setFont(scaledFont(0.85));
    painter.setPen(theme().grid);
    painter.drawLine(plot.area.bottomLeft(), plot.area.bottomRight());
    for (const auto& [value, label] : ticksOf(plot)) {
        const double y = std::round(plot.y(value));
        painter.setPen(theme().grid);
        painter.drawLine(QLineF(plot.area.left(), y, plot.area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - em(), plot.area.left() - em(0.35), em(2)), Qt::AlignRight | Qt::AlignVCenter,
                         label);
    }
}

void drawTimeLabels(QPainter& painter, const PlotGeometry& plot) {
    painter.setFont(scaledFont(0.85));
    painter.setPen(theme().muted);
    const Duration step =
        tickStep(plot.page.span, std::max(1, qRound(plot.area.width()) / em(plot.page.end() < 1h ? 3.6 : 6)));
    for (Time time = (plot.page.start + step - 1ns) / step * step; time <= plot.page.end(); time += step) {
        const QString label = clockText(time, 0);
        const double width = painter.fontMetrics().horizontalAdvance(label);
        painter.drawText(
            QPointF(std::min(plot.x(time) - width / 2, plot.area.right() - width), plot.area.bottom() + em(1.25)),
            label);
    }
}

void drawMarkBands(QPainter& painter, const PlotGeometry& plot, const std::vector<const Mark*>& marks, Time now) {
    const auto fill = [&](Time from, Time to, float alpha) {
        const QRectF band(QPointF(plot.x(from), plot.area.top()), QPointF(plot.x(to), plot.area.bottom()));
        if (to > from) painter.fillRect(band & plot.area, translucent(theme().danger, alpha));
    };
    for (const Mark* mark : marks) {
        const float strength = mark->at <= now ? 1 : 0.5F;
        fill(mark->at, mark->strikes, 0.04F * strength);
        fill(mark->strikes, mark->end, 0.09F * strength);
        painter.setPen(mark->isRemedy ? QPen(theme().muted, 1, Qt::DotLine)
                                      : QPen(translucent(theme().danger, 0.45F * strength)));
        drawRule(painter, plot, mark->strikes);
    }
}

void drawMarkLabels(QPainter& painter, const PlotGeometry& plot, std::vector<const Mark*> marks, Time now) {
    const auto others =
        std::ranges::stable_partition(marks, [now](const Mark* mark) { return countsDown(*mark, now); }).begin();
    QRegion taken;
    const auto drawRow = [&](std::span<const Mark*> row, Time Mark::* anchor, bool bold) {
        painter.setFont(scaledFont(0.85, bold));
        const QFontMetrics font = painter.fontMetrics();
        std::ranges::stable_sort(row, {}, anchor);
        std::vector<drawing::LabelRow::Event> events;
        for (const Mark* mark : row) events.push_back({plot.x(mark->*anchor), labelOf(*mark, now).toStdString()});
        const auto widthOf = [&](const std::string& text) {
            return font.horizontalAdvance(QString::fromStdString(text)) + em(0.4);
        };
        const auto struck = [now](const Mark* mark) { return !mark->isRemedy && mark->at <= now; };
        for (const auto& label :
             drawing::LabelRow{plot.area.left(), plot.area.right(), plot.x(now), widthOf}.layOut(events)) {
            const QRect box(static_cast<int>(label.left), qRound(plot.area.top()) - em(1.25), qRound(label.width),
                            em(1.2));
            if (taken.intersects(box)) continue;
            taken += box;
            painter.setPen(std::ranges::any_of(row.subspan(label.first, label.end - label.first), struck)
                               ? theme().danger
                               : theme().muted);
            painter.drawText(
                box, Qt::AlignVCenter | Qt::TextDontClip,
                font.elidedText(QString::fromStdString(label.text), Qt::ElideRight, qRound(plot.area.width())));
        }
    };
    // A countdown is brief and must catch the eye, so it covers other labels instead of joining them.
    drawRow({marks.begin(), others}, &Mark::at, true);
    drawRow({others, marks.end()}, &Mark::strikes, false);
}

void drawCapacity(QPainter& painter, const PlotGeometry& plot, const History& history, bool labelled) {
    const auto lines = thin(history, Signal::Capacity, plot.page, 100);
    if (lines.empty()) return;
    QPolygonF steps;
    for (const QPointF point : lines.back())
        steps << QPointF(plot.x(fromSeconds(point.x())), std::round(plot.y(point.y())));
    steps << QPointF(plot.area.right(), steps.back().y());
    painter.setPen(QPen(theme().danger, 1, Qt::DashLine));
    painter.drawPolyline(steps);
    if (!labelled) return;
    painter.setFont(scaledFont(0.85));
    const QString label = translated(Text::tr("capacity"));
    painter.drawText(steps.back() - QPointF(painter.fontMetrics().horizontalAdvance(label), em(0.3)), label);
}

}  // namespace cachestorm::ui
