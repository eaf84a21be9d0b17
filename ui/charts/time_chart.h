#pragma once

#include <QGraphicsView>

#include "ui/charts/chart_sync.h"
#include "ui/charts/series_layer.h"

class QBoxLayout;

namespace cachestorm::ui {

/// One row's chart, for one panel or for all of them overlaid. With `SeriesLayer`, the only user of QtCharts.
class TimeChart : public QGraphicsView {
    Q_OBJECT

public:
    /// The first chart of a column names the events, and the last one has the time axis.
    struct Place {
        std::size_t row;
        bool last;

        [[nodiscard]] bool first() const { return row == 0; }
    };

    TimeChart(ChartSync& sync, const ChartRow& row, std::optional<std::size_t> panel, Place place);

    /// Adds a chart for each row. Their plots are equally high.
    static void addColumn(QBoxLayout& column, ChartSync& sync, const std::vector<const ChartRow*>& rows,
                          std::optional<std::size_t> panel);

    [[nodiscard]] const PlotGeometry& plot() const { return plot_; }
    /// The figures at the cursor, or of the last second.
    [[nodiscard]] Headline headline(std::size_t panel) const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    [[nodiscard]] QMargins margins() const;
    [[nodiscard]] std::vector<std::size_t> panels() const;
    [[nodiscard]] QColor colorOfPanel(std::size_t panel) const;
    [[nodiscard]] std::vector<const Mark*> visibleMarks() const;
    [[nodiscard]] QRect titleRow() const;
    [[nodiscard]] QRect cursorStrip(Time time) const;
    void refresh();
    void addOwnSeries(std::size_t panel);
    void addOverlaidSeries();
    void drawTitleRow(QPainter& painter) const;
    /// Returns the left edge of what it drew.
    int drawFigures(QPainter& painter) const;
    void drawCursor(QPainter& painter) const;

    ChartSync& sync_;
    const ChartRow& row_;
    std::optional<std::size_t> panel_;
    Place place_;
    QChart* chart_;
    SeriesLayer series_;
    PlotGeometry plot_;
    Time drawnUntil_{};
    std::vector<const Trace*> legend_;
};

}  // namespace cachestorm::ui
