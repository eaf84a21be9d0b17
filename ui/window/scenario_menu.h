#pragma once

class QMenu;

namespace cachestorm::ui {

class Files;

/// The default first, then the stories, then the pair of each defense.
void addBuiltInScenarios(QMenu& scenarios, Files& files);

}  // namespace cachestorm::ui
