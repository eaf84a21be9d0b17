#include "ui/charts/histogram.h"

#include "ui/look/theme.h"
#include "ui/look/words.h"

namespace cachestorm::ui {

void drawLives(QPainter& painter, const QRect& area, const Lives& lives, const QColor& color) {
    const QRectF plot = area.adjusted(em(3.9), 0, 0, -em(1.3));
    painter.setPen(theme().grid);
    painter.drawLine(plot.topLeft(), plot.topRight());
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    const double barWidth = plot.width() / static_cast<double>(lives.bins.size());
    double left = plot.left();
    for (const double keys : lives.bins) {
        const double barHeight = keys > 0 ? std::max(1.0, plot.height() * keys / lives.top) : 0;
        painter.fillRect(QRectF(left, plot.bottom() - barHeight, barWidth, barHeight), color);
        left += barWidth;
    }

    painter.setFont(scaledFont(0.85));
    painter.setPen(theme().muted);
    painter.drawText(QRectF(0, plot.top() - em(), plot.left() - em(0.35), em(2)), Qt::AlignRight | Qt::AlignVCenter,
                     shortCountText(lives.top));
    const QRectF axis(plot.left(), plot.bottom() + 1, plot.width(), em(1.3));
    painter.drawText(axis, Qt::AlignLeft, translated(Text::tr("now")));
    if (axis.width() > em(9)) painter.drawText(axis, Qt::AlignHCenter, spanText(lives.horizon / 2));
    painter.drawText(axis, Qt::AlignRight, spanText(lives.horizon));
}

}  // namespace cachestorm::ui
