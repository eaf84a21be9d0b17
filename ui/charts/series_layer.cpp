#include "ui/charts/series_layer.h"

#include <QAreaSeries>
#include <QChart>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include "ui/look/theme.h"

namespace cachestorm::ui {
namespace {

/// Keeps a line that runs along the top or the bottom from losing half its width.
constexpr double kBleed = 2;
constexpr double kPixelsPerBucket = 3;

void attach(QChart& chart, QAbstractSeries* series) {
    chart.addSeries(series);
    for (auto* axis : chart.axes()) series->attachAxis(axis);
}

void replace(QLineSeries& series, const Polyline& points) {
    if (series.points() != points) series.replace(points);
}

}  // namespace

QColor colorOf(Ink ink, const QColor& own) {
    switch (ink) {
        case Ink::Own: return own;
        case Ink::Muted: return theme().muted;
        case Ink::Warning: return theme().warning;
        case Ink::Danger: return theme().danger;
    }
    return own;
}

QPen penOf(const Trace& trace, const QColor& own) {
    // Never dashed: a wide dashed line takes thirty times as long to paint. Round ends are slow too.
    return {colorOf(trace.ink, own), trace.shape == Trace::Shape::Line ? std::max(1.6, em() / 7.5) : 1, Qt::SolidLine,
            Qt::SquareCap, Qt::BevelJoin};
}

QBrush brushOf(const Trace& trace, const QColor& own) {
    const QColor color = colorOf(trace.ink, own);
    if (trace.shape == Trace::Shape::Band) return translucent(color, 0.16F);
    if (trace.shape == Trace::Shape::Solid) return translucent(color, 0.75F);
    // A pattern over a wash, so that bands differ in more than colour.
    QImage tile(8, 8, QImage::Format_ARGB32_Premultiplied);
    tile.fill(translucent(color, 0.25F));
    QPainter painter(&tile);
    const auto pattern = trace.shape == Trace::Shape::Hatched       ? Qt::BDiagPattern
                         : trace.shape == Trace::Shape::BackHatched ? Qt::FDiagPattern
                                                                    : Qt::Dense6Pattern;
    painter.fillRect(tile.rect(), QBrush(color, pattern));
    painter.end();
    return tile;
}

SeriesLayer::SeriesLayer(QChart& chart) : chart_(chart), timeAxis_(new QValueAxis), valueAxis_(new QValueAxis) {
    chart.legend()->hide();
    chart.setBackgroundVisible(false);
    chart.addAxis(timeAxis_, Qt::AlignBottom);
    chart.addAxis(valueAxis_, Qt::AlignLeft);
    // The chart paints its own labels, which line up across rows and never shrink to "...".
    for (auto* axis : chart.axes()) axis->hide();
}

void SeriesLayer::begin(const PlotGeometry& geometry) {
    if (geometry.area != geometry_.area) {
        chart_.setPlotArea(geometry.area.adjusted(0, -kBleed, 0, kBleed));
        valueAxis_->setRange(-kBleed / geometry.area.height(), 1 + kBleed / geometry.area.height());
    }
    timeAxis_->setRange(toSeconds(geometry.page.start), toSeconds(geometry.page.end()));
    geometry_ = geometry;
    linesUsed_ = bandsUsed_ = 0;
}

std::vector<Polyline> SeriesLayer::piecesOf(const History& history, Signal signal) const {
    auto pieces = thin(history, signal, geometry_.page, std::max(1, qRound(geometry_.area.width() / kPixelsPerBucket)));
    for (auto& piece : pieces) {
        for (auto& point : piece) point.setY(geometry_.height(point.y()));
    }
    return pieces;
}

bool SeriesLayer::add(const History& history, const Trace& trace, const QColor& own, double extraWidth) {
    const auto pieces = piecesOf(history, trace.signal);
    if (trace.isLine()) {
        QPen pen = penOf(trace, own);
        pen.setWidthF(pen.widthF() + extraWidth);
        for (const auto& piece : pieces) addLine(piece, pen);
        return !pieces.empty();
    }
    const auto bases = trace.base ? piecesOf(history, *trace.base) : std::vector<Polyline>();
    const auto before = bandsUsed_;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Polyline& upper = pieces[index];
        const Polyline lower =
            index < bases.size() ? bases[index] : Polyline{{upper.front().x(), 0}, {upper.back().x(), 0}};
        const bool flat = !trace.base && std::ranges::all_of(upper, [&](QPointF point) {
            return point.y() * geometry_.area.height() < 0.5;
        });
        if (!flat && upper != lower) addBand(upper, lower, brushOf(trace, own));
    }
    return bandsUsed_ > before;
}

void SeriesLayer::addLine(const Polyline& points, const QPen& pen) {
    if (linesUsed_ == lines_.size()) attach(chart_, lines_.emplace_back(new QLineSeries));
    QLineSeries& line = *lines_[linesUsed_++];
    line.setPen(pen);
    replace(line, points);
    line.setVisible(true);
}

void SeriesLayer::addBand(const Polyline& upper, const Polyline& lower, const QBrush& brush) {
    if (bandsUsed_ == bands_.size()) {
        auto* band = bands_.emplace_back(new QAreaSeries(new QLineSeries(&chart_), new QLineSeries(&chart_)));
        attach(chart_, band);
        band->setPen(Qt::NoPen);
        // Series are painted in the order they were added, and lines belong on top.
        for (auto* line : lines_) {
            chart_.removeSeries(line);
            attach(chart_, line);
        }
    }
    QAreaSeries& band = *bands_[bandsUsed_++];
    band.setBrush(brush);
    replace(*band.upperSeries(), upper);
    replace(*band.lowerSeries(), lower);
    band.setVisible(true);
}

void SeriesLayer::end() {
    for (auto unused = linesUsed_; unused < lines_.size(); ++unused) lines_[unused]->setVisible(false);
    for (auto unused = bandsUsed_; unused < bands_.size(); ++unused) bands_[unused]->setVisible(false);
}

}  // namespace cachestorm::ui
