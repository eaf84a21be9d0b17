#pragma once

#include "ui/window/commands.h"

namespace cachestorm::ui {

/// The scenario, playback and the attacks.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Session& session, Commands& commands, Launcher& launcher);

private:
    QWidget* makeScenarioButton(Session& session, Commands& commands);
    QWidget* makeClock(Player& player);
};

/// The timeline, and what the window shows.
class BottomBar : public QWidget {
    Q_OBJECT

public:
    BottomBar(ChartSync& sync, Commands& commands);
};

}  // namespace cachestorm::ui
