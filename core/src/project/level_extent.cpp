#include "zonesmith/project/level_extent.h"

#include "zonesmith/model/items.h"

namespace zonesmith {

Box extentOf(const Level& level) {
    Box extent;
    if (level.settings.map) {
        for (const MapFrame& frame : level.settings.map->seen.frames) {
            extent.include(frame.box);
        }
    }
    if (extent.width() > 0 && extent.height() > 0) {
        return extent;
    }
    level.zones.forEach([&](Slot, const Zone& zone) { extent.include(boundsOf(zone.shape)); });
    forEachMarker(level, [&](Slot, const Probe& marker) { extent.include(marker.at); });
    if (extent.isEmpty()) {
        return {{0, 0}, {320, 240}};
    }
    return extent.grown(std::max(8.0, std::max(extent.width(), extent.height()) / 20));
}

} // namespace zonesmith
