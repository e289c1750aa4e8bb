#pragma once

#include "camera.h"
#include "zonesmith/model/rules.h"

class QPainter;

namespace zonesmith {

/// The player with its feet at `feet`, and the furthest that they get in a running jump each way. Draws nothing
/// unless the rules have a player that jumps.
void drawJump(QPainter& painter, const Camera& camera, const Rules& rules, Vec2 feet);

/// "82 px high and 121 px far, in 0.67 s". Empty likewise.
[[nodiscard]] QString jumpInWords(const Rules& rules);

} // namespace zonesmith
