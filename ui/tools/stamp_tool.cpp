#include "stamp_tool.h"

#include "clipboard.h"
#include "drawing.h"
#include "measures.h"
#include "picking.h"
#include "zone_color.h"

#include <QPainter>

namespace zonesmith {

StampTool::StampTool(Document& document, const Preferences& preferences)
    : Tool(document, preferences), stamps_(keptStamps()) {}

QString StampTool::hint() const {
    if (stamps_.empty()) {
        return tr("Click a zone or marker to make a stamp of it.");
    }
    return tr("Click to place “%1”, with Ctrl off the grid. Shift-click picks up another. [ and ] go through your "
              "stamps.")
        .arg(stamps_.front().title);
}

void StampTool::takeSelection() {
    if (document().selection().hasItems(level()) && !keepSelectionAsStamp(document())) {
        Q_EMIT document().notice(tr("That is too much for a stamp. Use Copy and Paste."));
    }
    stamps_ = keptStamps();
}

void StampTool::pickUp(const ToolInput& input) {
    const std::vector<Slot> zones = zonesAt(document(), input);
    if (const std::optional<Slot> probe = probeAt(document(), input); probe && level().probes[*probe].isMarker) {
        document().select({.probes = {*probe}});
    } else if (!zones.empty()) {
        document().select({.zones = {zones.front()}});
    } else {
        return;
    }
    takeSelection();
}

void StampTool::click(const ToolInput& input) {
    if (input.shift() || stamps_.empty()) {
        pickUp(input);
        return;
    }
    const Stamp& stamp = stamps_.front();
    stampCopiesOf(document(), stamp.content, offsetOfStamp(document(), stamp, input.world, !input.ctrl()));
    if (document().selection().empty()) {
        Q_EMIT document().notice(tr("The copy is on a hidden or locked layer."));
    }
    // Or the copy would become a stamp of its own when this tool is next taken.
    document().select({});
}

bool StampTool::adjust(int steps) {
    rotateStamps(steps > 0);
    stamps_ = keptStamps();
    return true;
}

void StampTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (stamps_.empty() || !pointer_ || pointer_->shift()) {
        return;
    }
    const Stamp& stamp = stamps_.front();
    Camera shifted = camera;
    shifted.center = camera.center - offsetOfStamp(document(), stamp, pointer_->world, !pointer_->ctrl());
    stamp.content.zones.forEach([&](Slot, const Zone& zone) {
        drawCased(painter, screenPath(shifted, zone.shape), colorOf(stamp.content, zone), 1.5, Qt::DashLine);
    });
    stamp.content.probes.forEach([&](Slot, const Probe& probe) { drawHandle(painter, shifted.toScreen(probe.at)); });
    drawMeasure(painter, camera, pointer_->world, stamp.title);
}

} // namespace zonesmith
