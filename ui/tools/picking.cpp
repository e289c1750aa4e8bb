#include "picking.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {
namespace {

std::vector<Slot> editableZonesNear(const Document& document, const Box& area) {
    const Level& level = document.level();
    std::vector<Slot> zones = document.index().zonesNear(area);
    std::erase_if(zones, [&](Slot zone) { return !level.settings.isEditable(level.zones[zone].layer); });
    return zones;
}

std::vector<Slot> zonesInReach(const Document& document, const ToolInput& input) {
    return editableZonesNear(document, Box::around(input.world, input.pickRadius));
}

bool outlineMeets(const Shape& shape, const Box& area) {
    const Shape frame = Shape::rect(area);
    if (shape.kind == ShapeKind::Circle) {
        const auto inCircle = [&](Vec2 corner) { return contains(shape, corner); };
        return (area.contains(shape.center) || distanceToOutline(frame, shape.center) <= shape.radius) &&
               !std::ranges::all_of(frame.outline, inCircle);
    }
    bool meets = false;
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        meets = meets || area.contains(edge.from);
        for (std::size_t side = 0; side < 4 && !meets; ++side) {
            meets = touches(edge, frame.edge(side));
        }
    });
    return meets;
}

template <class Nearest>
std::optional<VertexRef> nearestSelected(const Document& document, const ToolInput& input, Nearest nearestPointOf) {
    std::optional<VertexRef> best;
    double reach = input.pickRadius;
    for (const Slot zone : zonesInReach(document, input)) {
        if (!document.selection().hasZone(zone)) {
            continue;
        }
        forEachEdge(document.level().zones[zone].shape, [&](std::size_t number, const Segment& edge) {
            if (const double away = distance(nearestPointOf(edge), input.world); away < reach) {
                reach = away;
                best = VertexRef{zone, number};
            }
        });
    }
    return best;
}

} // namespace

std::vector<Slot> zonesAt(const Document& document, const ToolInput& input) {
    std::vector<Slot> zones = zonesInReach(document, input);
    const auto shapeOf = [&](Slot zone) -> const Shape& { return document.level().zones[zone].shape; };
    std::erase_if(zones, [&](Slot zone) {
        return !contains(shapeOf(zone), input.world) &&
               distanceToOutline(shapeOf(zone), input.world) > input.pickRadius / 2;
    });
    std::ranges::reverse(zones);
    std::ranges::stable_sort(zones, {}, [&](Slot zone) { return areaOf(shapeOf(zone)); });
    return zones;
}

std::vector<Slot> zonesCaughtBy(const Document& document, const Box& area) {
    std::vector<Slot> zones = editableZonesNear(document, area);
    std::erase_if(zones, [&](Slot zone) {
        return !area.contains(document.index().bounds(zone)) && !outlineMeets(document.level().zones[zone].shape, area);
    });
    return zones;
}

std::vector<Slot> editableProbesIn(const Document& document, const Box& area) {
    const Level& level = document.level();
    std::vector<Slot> probes = document.index().probesIn(area);
    std::erase_if(probes, [&](Slot probe) { return !isEditable(level.settings, level.probes[probe]); });
    return probes;
}

std::optional<Slot> probeAt(const Document& document, const ToolInput& input) {
    const std::vector<Slot> near = editableProbesIn(document, Box::around(input.world, input.pickRadius));
    if (near.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(near, {},
                            [&](Slot probe) { return distance(document.level().probes[probe].at, input.world); });
}

std::optional<VertexRef> selectedVertexAt(const Document& document, const ToolInput& input) {
    return nearestSelected(document, input, [](const Segment& edge) { return edge.from; });
}

std::optional<VertexRef> selectedEdgeAt(const Document& document, const ToolInput& input) {
    return nearestSelected(document, input, [&](const Segment& edge) { return nearestOn(edge, input.world); });
}

} // namespace zonesmith
