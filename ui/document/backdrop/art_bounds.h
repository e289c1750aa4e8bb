#pragma once

#include "backdrop_image.h"
#include "document.h"
#include "map_backdrop.h"

namespace zonesmith {

/// Around the level's map and its backdrop. Empty when it has neither.
[[nodiscard]] inline Box artBoundsOf(Document& document) {
    Box bounds = document.backdropImage().bounds();
    bounds.include(document.mapBackdrop().bounds());
    return bounds;
}

} // namespace zonesmith
