#pragma once

#include <QPushButton>

#include "ui/window/commands.h"

namespace cachestorm::ui {

/// Shows which Redis the run uses, and fills the menu that changes it.
class ModeSelector : public QPushButton {
    Q_OBJECT

public:
    ModeSelector(Session& session, Files& files, Commands& commands);

    /// The menu bar places it by this, and does not ask again when the text changes.
    [[nodiscard]] QSize sizeHint() const override;

private:
    void askForRedis();

    Session& session_;
};

}  // namespace cachestorm::ui
