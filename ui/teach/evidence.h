#pragma once

#include "ui/session/player.h"

namespace cachestorm::ui {

/// The first panel's Redis health and query log, as an operator would see them.
QWidget* makeEvidence(const Player& player);

}  // namespace cachestorm::ui
