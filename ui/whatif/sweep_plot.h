#pragma once

#include <QWidget>

#include "core/whatif/sweep.h"
#include "ui/session/session.h"

namespace cachestorm::ui {

/// A curve with a confidence band for each panel or, for two keys, one panel's heat map.
class SweepPlot : public QWidget {
    Q_OBJECT

public:
    struct Shown {
        std::shared_ptr<const Sweep> sweep;
        /// Of the first key's values, along a curve's axis.
        std::vector<double> positions;
        const Metric* metric = nullptr;
        std::size_t panel = 0;
    };

    explicit SweepPlot(const Session& session);

    void display(Shown shown);
    /// For a curve, a thin strip around the point.
    [[nodiscard]] QRectF placeOf(std::size_t point) const;

Q_SIGNALS:
    void pointChosen(std::size_t point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] bool isCurve() const { return shown_.sweep->axes.size() == 1; }
    [[nodiscard]] std::optional<Sweep::Estimate> estimate(std::size_t point, std::size_t panel) const {
        return shown_.sweep->estimate(point, panel, *shown_.metric);
    }
    [[nodiscard]] QString figure(std::size_t point, std::size_t panel) const;
    void choose(std::size_t point);
    void drawLabels(QPainter& painter) const;
    void drawCurve(QPainter& painter, std::size_t panel) const;
    void drawHeatMap(QPainter& painter) const;

    const Session& session_;
    Shown shown_;
    double top_ = 1;
    std::size_t current_ = 0;
};

}  // namespace cachestorm::ui
