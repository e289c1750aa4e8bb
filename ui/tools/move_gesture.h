#pragma once

#include "tool.h"

namespace zonesmith {

/// Moves the selected zones and probes. `handle` is the point of them that snaps.
[[nodiscard]] std::unique_ptr<Gesture> moveSelection(Document& document, Snapper& snapper, Vec2 handle, Vec2 start);

} // namespace zonesmith
