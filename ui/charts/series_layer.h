#pragma once

#include <QBrush>
#include <QPen>

#include "ui/charts/plot_geometry.h"

class QChart;
class QLineSeries;
class QValueAxis;

namespace cachestorm::ui {

[[nodiscard]] QColor colorOf(Ink ink, const QColor& own);
[[nodiscard]] QPen penOf(const Trace& trace, const QColor& own);
/// To fill the trace with, one over another.
[[nodiscard]] std::vector<QBrush> brushesOf(const Trace& trace, const QColor& own, const QPainter& painter);

/// The traces of one chart. It takes as many QtCharts series as the unbroken pieces of its lines need, and reuses them.
class SeriesLayer {
public:
    explicit SeriesLayer(QChart& chart);

    void begin(const PlotGeometry& geometry);
    /// False if the trace has nothing to show on this page.
    bool add(const History& history, const Trace& trace, const QColor& own, double extraWidth = 0);
    void end();
    void drawBands(QPainter& painter) const;

private:
    /// In pixels.
    struct Band {
        Polyline upper;
        Polyline lower;
        Trace trace;
        QColor own;
    };

    [[nodiscard]] std::vector<Polyline> piecesOf(const History& history, Signal signal) const;
    void addLine(const Polyline& points, const QPen& pen);
    void addBand(Band band);

    QChart& chart_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    PlotGeometry geometry_;
    std::vector<QLineSeries*> lines_;
    std::size_t linesUsed_ = 0;
    std::vector<Band> bands_;
};

}  // namespace cachestorm::ui
