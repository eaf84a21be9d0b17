#pragma once

#include <QWidget>

#include "ui/charts/chart_sync.h"

namespace cachestorm::ui {

/// The run at a glance: events above the track, each panel's alerts below it. A click turns the charts to that time.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(ChartSync& sync);

    /// The events and alerts at a moment, a line each.
    [[nodiscard]] QStringList happeningAt(Time time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Page whole() const;
    [[nodiscard]] QRectF track() const;
    /// At least wide enough to see.
    [[nodiscard]] QRectF stretch(Time from, Time to) const;
    [[nodiscard]] Time timeAt(double x) const;
    void drawMarks(QPainter& painter) const;
    void drawAlerts(QPainter& painter) const;

    ChartSync& sync_;
};

}  // namespace cachestorm::ui
