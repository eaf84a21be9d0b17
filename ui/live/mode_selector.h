#pragma once

#include <QPushButton>

#include "ui/window/commands.h"

namespace cachestorm::ui {

/// Shows in the menu bar's corner which Redis the run uses, and fills the menu that changes it.
class ModeSelector : public QPushButton {
    Q_OBJECT

public:
    ModeSelector(Session& session, Files& files, Commands& commands);

private:
    void askForRedis();

    Session& session_;
};

}  // namespace cachestorm::ui
