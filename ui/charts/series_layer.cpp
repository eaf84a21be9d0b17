#include "ui/charts/series_layer.h"

#include <QChart>
#include <QLegend>
#include <QLineSeries>
#include <QPaintEngine>
#include <QPainter>
#include <QValueAxis>

#include "ui/look/theme.h"

namespace cachestorm::ui {
namespace {

/// Keeps a line that runs along the top or the bottom from losing half its width.
constexpr double kBleed = 2;
constexpr double kPixelsPerBucket = 3;
/// Lines with more take too long to paint.
constexpr int kMostBuckets = 400;
constexpr int kSliceWidth = 128;

/// The part of the line from one x to another.
Polyline between(const Polyline& line, double left, double right) {
    const auto first = std::ranges::upper_bound(line, left, {}, &QPointF::x);
    const auto last = std::ranges::upper_bound(line, right, {}, &QPointF::x);
    Polyline part(first, last);
    const auto cuts = [&](auto after) { return after != line.begin() && after != line.end(); };
    const auto cut = [](auto after, double x) {
        const QLineF segment(after[-1], *after);
        return segment.pointAt((x - segment.x1()) / segment.dx());
    };
    if (cuts(first)) part.prepend(cut(first, left));
    if (cuts(last)) part.append(cut(last, right));
    return part;
}

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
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

std::vector<QBrush> brushesOf(const Trace& trace, const QColor& own, const QPainter& painter) {
    const QColor color = colorOf(trace.ink, own);
    if (trace.isLine()) return {color};
    if (trace.shape == Trace::Shape::Band) return {translucent(color, 0.16F)};
    if (trace.shape == Trace::Shape::Solid) return {translucent(color, 0.75F)};
    // A pattern over a wash, so that bands differ in more than colour.
    const QColor wash = translucent(color, 0.25F);
    const QBrush pattern(color, trace.shape == Trace::Shape::Hatched       ? Qt::BDiagPattern
                                : trace.shape == Trace::Shape::BackHatched ? Qt::FDiagPattern
                                                                           : Qt::Dense6Pattern);
    // One tile of both spares a second fill, but Qt leaves tiles out of an SVG.
    if (!paintsPixels(painter)) return {wash, pattern};
    QImage tile(8, 8, QImage::Format_ARGB32_Premultiplied);
    tile.fill(wash);
    QPainter(&tile).fillRect(tile.rect(), pattern);
    return {tile};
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
    linesUsed_ = 0;
    bands_.clear();
}

std::vector<Polyline> SeriesLayer::piecesOf(const History& history, Signal signal) const {
    const int buckets = std::clamp(qRound(geometry_.area.width() / kPixelsPerBucket), 1, kMostBuckets);
    auto pieces = thin(history, signal, geometry_.page, buckets);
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
    const auto before = bands_.size();
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Polyline& upper = pieces[index];
        const Polyline lower =
            index < bases.size() ? bases[index] : Polyline{{upper.front().x(), 0}, {upper.back().x(), 0}};
        const bool flat = !trace.base && std::ranges::all_of(upper, [&](QPointF point) {
            return point.y() * geometry_.area.height() < 0.5;
        });
        if (!flat && upper != lower) addBand({upper, lower, trace, own});
    }
    return bands_.size() > before;
}

void SeriesLayer::addLine(const Polyline& points, const QPen& pen) {
    if (linesUsed_ == lines_.size()) {
        chart_.addSeries(lines_.emplace_back(new QLineSeries));
        for (auto* axis : chart_.axes()) lines_.back()->attachAxis(axis);
    }
    QLineSeries& line = *lines_[linesUsed_++];
    line.setPen(pen);
    if (line.points() != points) line.replace(points);
    line.setVisible(true);
}

void SeriesLayer::addBand(Band band) {
    for (auto* line : {&band.upper, &band.lower}) {
        for (auto& point : *line) point = {geometry_.x(fromSeconds(point.x())), geometry_.yAtHeight(point.y())};
    }
    bands_.push_back(std::move(band));
}

// Antialiasing keeps a spike that is thinner than a pixel in view, but its cost grows with the square of a shape's
// width. So bands are filled in slices, which QtCharts cannot do. A vector picture gets them whole.
void SeriesLayer::drawBands(QPainter& painter) const {
    const QRect area = geometry_.area.toAlignedRect();
    const int width = paintsPixels(painter) ? kSliceWidth : area.width();
    for (const auto& band : bands_) {
        const auto brushes = brushesOf(band.trace, band.own, painter);
        for (QRect slice(area.left(), area.top(), width, area.height()); slice.intersects(area);
             slice.translate(width, 0)) {
            // They overlap under the clip, as two smoothed edges would leave a seam.
            const int left = slice.left() - 1;
            const int right = slice.right() + 2;
            QPolygonF outline = between(band.upper, left, right);
            if (outline.empty()) continue;
            std::ranges::reverse_copy(between(band.lower, left, right), std::back_inserter(outline));
            painter.save();
            painter.setClipRect(slice, Qt::IntersectClip);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            for (const QBrush& brush : brushes) {
                painter.setBrush(brush);
                painter.drawPolygon(outline);
            }
            painter.restore();
        }
    }
}

void SeriesLayer::end() {
    for (auto unused = linesUsed_; unused < lines_.size(); ++unused) lines_[unused]->setVisible(false);
}

}  // namespace cachestorm::ui
