#pragma once

#include <QBrush>
#include <QPen>

#include "ui/charts/plot_geometry.h"

class QAreaSeries;
class QChart;
class QLineSeries;
class QValueAxis;

namespace cachestorm::ui {

[[nodiscard]] QColor colorOf(Ink ink, const QColor& own);
[[nodiscard]] QPen penOf(const Trace& trace, const QColor& own);
[[nodiscard]] QBrush brushOf(const Trace& trace, const QColor& own);

/// The QtCharts series of one chart. It takes as many as the unbroken pieces of its traces need, and reuses them.
class SeriesLayer {
public:
    explicit SeriesLayer(QChart& chart);

    void begin(const PlotGeometry& geometry);
    /// False if the trace has nothing to show on this page.
    bool add(const History& history, const Trace& trace, const QColor& own, double extraWidth = 0);
    void end();

private:
    [[nodiscard]] std::vector<Polyline> piecesOf(const History& history, Signal signal) const;
    void addLine(const Polyline& points, const QPen& pen);
    void addBand(const Polyline& upper, const Polyline& lower, const QBrush& brush);

    QChart& chart_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    PlotGeometry geometry_;
    std::vector<QLineSeries*> lines_;
    std::vector<QAreaSeries*> bands_;
    std::size_t linesUsed_ = 0;
    std::size_t bandsUsed_ = 0;
};

}  // namespace cachestorm::ui
