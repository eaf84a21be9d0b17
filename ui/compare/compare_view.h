#pragma once

#include <QWidget>

#include "ui/charts/chart_sync.h"

namespace cachestorm::ui {

/// All panels on one chart for each row, beside the table of their totals.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView(ChartSync& sync, const std::vector<const ChartRow*>& rows);
};

}  // namespace cachestorm::ui
