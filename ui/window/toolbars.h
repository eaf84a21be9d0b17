#pragma once

#include "ui/window/commands.h"

namespace cachestorm::ui {

/// The scenario, playback and the attacks.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// While presenting, it leaves out what large type has no room for.
    TopBar(Session& session, Commands& commands, Launcher& launcher, bool presenting);

private:
    QWidget* makeScenarioButton(Session& session, Commands& commands);
    QWidget* makeClock(Player& player);
};

/// The timeline, and what the window shows.
class BottomBar : public QWidget {
    Q_OBJECT

public:
    BottomBar(ChartSync& sync, Commands& commands, QAction* learn);
};

}  // namespace cachestorm::ui
