#pragma once

#include <QMenu>

#include "ui/whatif/exporter.h"

namespace cachestorm::ui {

/// Editing, branching, studies and handing over.
class WhatIfMenu : public QMenu {
    Q_OBJECT

public:
    /// `view` gives the widget that holds the charts.
    WhatIfMenu(Session& session, Files& files, Exporter& exporter, const std::function<QWidget*()>& view,
               QWidget* parent);
};

}  // namespace cachestorm::ui
