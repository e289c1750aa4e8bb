#pragma once

#include "tool.h"

// Drags of the selected zones and probes, from a press at `start`.

namespace zonesmith {

/// Any of their vertices can snap; the one nearest the press goes on the grid.
[[nodiscard]] std::unique_ptr<Gesture> moveSelection(Document& document, Snapper& snapper, Vec2 start);

/// `side` says which handle of their bounds: -1, 0 or 1 on each axis. Shift keeps proportions, and Alt the centre.
[[nodiscard]] std::unique_ptr<Gesture> scaleSelection(Document& document, Snapper& snapper, Vec2 start, Vec2 side);

/// About their centre. Shift keeps to steps of 15 degrees.
[[nodiscard]] std::unique_ptr<Gesture> rotateSelection(Document& document, Vec2 start);

[[nodiscard]] Vec2 handleOf(const Box& bounds, Vec2 side);

} // namespace zonesmith
