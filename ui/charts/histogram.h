#pragma once

#include <span>

#include <QPainter>

#include "core/units.h"

namespace cachestorm::ui {

/// Keys by the life that they have left, in equal bins up to a horizon.
struct Lives {
    std::span<const double> bins;
    Duration horizon;
    /// Of the scale.
    double top;
};

/// The bars, with their scale at the left and the time below.
void drawLives(QPainter& painter, const QRect& area, const Lives& lives, const QColor& color);

}  // namespace cachestorm::ui
