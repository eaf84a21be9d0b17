#pragma once

#include <QWidget>

#include "ui/charts/chart_sync.h"

namespace cachestorm::ui {

/// A column for each panel. It is built for the panels as they are, and replaced when they change.
class PanelsView : public QWidget {
    Q_OBJECT

public:
    PanelsView(ChartSync& sync, const std::vector<const ChartRow*>& rows, bool withInspector);
};

}  // namespace cachestorm::ui
