#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "preferences.h"

namespace zonesmith {

/// The layers of a canvas, from the bottom up. The caller owns them.
[[nodiscard]] std::vector<CanvasLayer*> makeLayers(Document& document, const Preferences& preferences);

} // namespace zonesmith
