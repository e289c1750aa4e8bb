#include "zonesmith/edits/transform_edits.h"

namespace zonesmith::edits {

void move(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, Vec2 by) {
    if (by == Vec2{}) {
        return;
    }
    for (const Slot zone : zones) {
        Shape& shape = edit.zones.modify(zone).shape;
        if (shape.kind == ShapeKind::Circle) {
            shape.center = edit.rounded(shape.center + by);
        }
        for (std::size_t ring = 0; ring < shape.ringCount(); ++ring) {
            for (Vec2& vertex : shape.ring(ring)) {
                vertex = edit.rounded(vertex + by);
            }
        }
    }
    for (const Slot probe : probes) {
        Vec2& at = edit.probes.modify(probe).at;
        at = edit.rounded(at + by);
    }
}

} // namespace zonesmith::edits
