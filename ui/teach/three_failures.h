#pragma once

class QWidget;

namespace cachestorm::ui {

/// The three failures side by side.
void openComparison(QWidget* parent);

}  // namespace cachestorm::ui
