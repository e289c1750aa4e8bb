#include "marker_tool.h"

#include "new_zones.h"

namespace zonesmith {

QString MarkerTool::hint() const {
    return tr("Click to place a marker, such as a spawn or a chest. Drag one to move it.");
}

void MarkerTool::place(Vec2 at) { addMarker(document(), at); }

} // namespace zonesmith
