#pragma once

#include "core/service/defense_kind.h"
#include "ui/panel/chip.h"
#include "ui/session/session.h"

namespace cachestorm::ui {

/// The chip of one defense in one panel, with its tooltip and its sheet of parameters.
class DefenseSwitch : public Chip {
    Q_OBJECT

public:
    DefenseSwitch(Session& session, std::size_t panel, const DefenseKind& kind);

    [[nodiscard]] const DefenseKind& kind() const { return kind_; }
    [[nodiscard]] bool on() const { return session_.settings(panel_).defense(kind_.key) != nullptr; }

private:
    void follow();
    void openParameters();

    Session& session_;
    std::size_t panel_;
    const DefenseKind& kind_;
};

}  // namespace cachestorm::ui
