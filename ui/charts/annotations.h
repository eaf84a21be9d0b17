#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/plot_geometry.h"

class QPainter;

/// What is painted around and over a chart's series.
namespace cachestorm::ui {

void drawValueGrid(QPainter& painter, const PlotGeometry& plot);
void drawTimeLabels(QPainter& painter, const PlotGeometry& plot);
/// Those still to come are fainter.
void drawMarkBands(QPainter& painter, const PlotGeometry& plot, const std::vector<const Mark*>& marks, Time now);
/// In one row above the plot.
void drawMarkLabels(QPainter& painter, const PlotGeometry& plot, std::vector<const Mark*> marks, Time now);
void drawCapacity(QPainter& painter, const PlotGeometry& plot, const History& history, bool labelled);

}  // namespace cachestorm::ui
