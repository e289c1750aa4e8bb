#include "probe_tool.h"

#include "picking.h"
#include "transform_gestures.h"

namespace zonesmith {

QString ProbeTool::hint() const { return tr("Click to place a probe. Drag one to watch its answer change."); }

void ProbeTool::click(const ToolInput& input) {
    if (const auto probe = probeAt(document(), input)) {
        document().select({.probes = {*probe}});
        return;
    }
    place(snapper().snap(input));
}

void ProbeTool::place(Vec2 at) {
    document().edit(tr("Place Probe"), [&](Edit& edit) { edit.probes.add({.at = at}); });
}

std::unique_ptr<Gesture> ProbeTool::beginDrag(const ToolInput& start) {
    const auto probe = probeAt(document(), start);
    if (!probe) {
        return nullptr;
    }
    document().select({.probes = {*probe}});
    return moveSelection(document(), snapper(), start.world);
}

} // namespace zonesmith
