#pragma once

#include <QWidget>

#include "ui/charts/chart_sync.h"

namespace cachestorm::ui {

/// The run at a glance: events above the track, each panel's alerts below it. Drag an event to move it, and anything
/// else to go to that moment.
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
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Page whole() const;
    [[nodiscard]] QRectF track() const;
    /// At least wide enough to see.
    [[nodiscard]] QRectF stretch(Time from, Time to) const;
    [[nodiscard]] Time timeAt(double x) const;
    /// Null unless an event is drawn there.
    [[nodiscard]] const Mark* markAt(QPointF point) const;
    void goTo(Time time);
    /// Without a time, it is deleted.
    void reschedule(std::size_t event, std::optional<Time> to);
    void drawMarks(QPainter& painter) const;
    void drawAlerts(QPainter& painter) const;

    struct Drag {
        Time from;
        Duration by{};
    };

    ChartSync& sync_;
    /// The event last pressed, until the scenario changes.
    std::optional<Mark> selected_;
    std::optional<Drag> drag_;
};

}  // namespace cachestorm::ui
