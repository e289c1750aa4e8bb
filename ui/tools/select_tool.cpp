#include "select_tool.h"

#include "band_gesture.h"
#include "move_gesture.h"
#include "picking.h"

namespace zonesmith {

QString SelectTool::hint() const { return tr("Click to select, drag to move. Shift adds. Space-drag pans, the wheel zooms."); }

void SelectTool::click(const ToolInput& input) {
    Selection selection = input.shift() || input.ctrl() ? document().selection() : Selection{};
    if (const auto probe = probeAt(document(), input)) {
        toggle(selection.probes, *probe);
    } else if (const auto zones = zonesAt(document(), input); !zones.empty()) {
        toggle(selection.zones, zones.front());
    }
    document().select(selection);
}

std::unique_ptr<Gesture> SelectTool::beginDrag(const ToolInput& start) {
    const Selection& selection = document().selection();
    if (const auto probe = probeAt(document(), start)) {
        if (!selection.hasProbe(*probe)) {
            document().select({.probes = {*probe}});
        }
        return moveSelection(document(), snapper(), level().probes[*probe].at, start.world);
    }
    const std::vector<Slot> zones = zonesAt(document(), start);
    if (zones.empty()) {
        return std::make_unique<BandGesture>(start.world, [this](const Box& band) {
            document().select({.zones = zonesCaughtBy(document(), band), .probes = document().index().probesIn(band)});
        });
    }
    if (std::ranges::none_of(zones, [&](Slot zone) { return selection.hasZone(zone); })) {
        document().select({.zones = {zones.front()}});
    }
    return moveSelection(document(), snapper(), document().selectionBounds().min, start.world);
}

} // namespace zonesmith
