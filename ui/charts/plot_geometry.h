#pragma once

#include <cmath>

#include <QRectF>

#include "ui/charts/chart_row.h"
#include "ui/charts/thinning.h"

namespace cachestorm::ui {

/// Where times and values lie on one chart.
struct PlotGeometry {
    /// Faster answers, such as a local cache's, are drawn at this many milliseconds.
    static constexpr double kLowestLatency = 0.1;

    QRectF area;
    Page page;
    Scale scale = Scale::Count;
    double top = 1;

    /// From 0 at the bottom to 1 at the top.
    [[nodiscard]] double height(double value) const {
        if (scale != Scale::Latency) return value / top;
        return std::log(std::max(value, kLowestLatency) / kLowestLatency) / std::log(top / kLowestLatency);
    }
    [[nodiscard]] double yAtHeight(double share) const { return area.bottom() - share * area.height(); }
    [[nodiscard]] double y(double value) const { return yAtHeight(height(value)); }
    [[nodiscard]] double x(Time time) const {
        return area.left() + area.width() * toSeconds(time - page.start) / toSeconds(page.span);
    }
    [[nodiscard]] Time timeAt(double x) const {
        return page.start + scaled(page.span, (x - area.left()) / area.width());
    }
};

}  // namespace cachestorm::ui
