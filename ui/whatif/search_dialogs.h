#pragma once

#include "ui/session/session.h"

namespace cachestorm::ui {

void openBreakingPoint(Session& session, QWidget* parent);
void openSuggestions(Session& session, QWidget* parent);

}  // namespace cachestorm::ui
