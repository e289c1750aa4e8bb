#include "vertex_tool.h"

#include "band_gesture.h"
#include "drawing.h"
#include "picking.h"
#include "preview_gesture.h"
#include "zonesmith/authoring/edits/vertex_move.h"
#include "zonesmith/authoring/edits/zone_edits.h"

namespace zonesmith {

QString VertexTool::hint() const {
    return document().selection().zones.empty()
               ? tr("Click a zone to edit its vertices.")
               : tr("Drag a vertex. Double-click an edge to insert one. Delete removes the selected ones.");
}

void VertexTool::hover(const ToolInput& input) { hovered_ = selectedVertexAt(document(), input); }

void VertexTool::reachFor(const ToolInput& input) {
    if (selectedEdgeAt(document(), input)) {
        return;
    }
    if (const std::vector<Slot> zones = zonesAt(document(), input); !zones.empty()) {
        const Shape& shape = level().zones[zones.front()].shape;
        if (!document().selection().hasZone(zones.front()) &&
            distanceToOutline(shape, input.world) < input.pickRadius) {
            document().select({.zones = {zones.front()}});
        }
    }
}

void VertexTool::click(const ToolInput& input) {
    const bool adding = input.shift() || input.ctrl();
    if (!adding) {
        reachFor(input);
    }
    Selection selection = document().selection();
    if (!adding) {
        selection.vertices.clear();
    }
    if (const auto vertex = selectedVertexAt(document(), input)) {
        toggle(selection.vertices, *vertex);
    } else if (!selectedEdgeAt(document(), input)) {
        if (!adding) {
            selection = {};
        }
        if (const std::vector<Slot> zones = zonesAt(document(), input); !zones.empty()) {
            toggle(selection.zones, zones.front());
        }
    }
    document().select(selection);
}

bool VertexTool::doubleClick(const ToolInput& input) {
    const auto edge = selectedEdgeAt(document(), input);
    if (!edge || selectedVertexAt(document(), input)) {
        return false;
    }
    const Vec2 onEdge = nearestOn(level().zones[edge->zone].shape.edge(edge->number), input.world);
    document().edit(tr("Insert Vertex"), [&](Edit& edit) {
        edits::insertVertex(edit.zones.modify(edge->zone).shape, edge->number, edit.rounded(onEdge));
    });
    document().select({.zones = document().selection().zones, .vertices = {{edge->zone, edge->number + 1}}});
    return true;
}

std::unique_ptr<Gesture> VertexTool::beginDrag(const ToolInput& start) {
    reachFor(start);
    hovered_.reset();
    if (const auto vertex = selectedVertexAt(document(), start)) {
        return dragVertices(*vertex, start.world);
    }
    for (const Slot zone : document().selection().zones) {
        const Shape& shape = level().zones[zone].shape;
        if (shape.kind == ShapeKind::Circle && distanceToOutline(shape, start.world) < start.pickRadius) {
            return dragRim(zone);
        }
    }
    return std::make_unique<BandGesture>(start.world, [this, adding = start.shift() || start.ctrl()](const Box& band) {
        selectVerticesIn(band, adding);
    });
}

std::unique_ptr<Gesture> VertexTool::dragVertices(VertexRef grabbed, Vec2 start) {
    if (!document().selection().hasVertex(grabbed)) {
        document().select({.zones = document().selection().zones, .vertices = {grabbed}});
    }
    const Vec2 handle = level().zones[grabbed.zone].shape.vertex(grabbed.number);
    const auto move = std::make_shared<const edits::VertexMove>(document().index(), document().selection().vertices,
                                                                preferences().isOn(options::keepSeams));
    const SnapContext context{.angleFrom = handle, .ignores = [move](Slot zone) { return move->touches(zone); }};
    const auto resultFor = [this, handle, start, move, context, to = handle](const ToolInput& input) mutable {
        const Vec2 wanted = snapper().snap(carrying(handle, start, input), context);
        to = preferences().isOn(options::keepConvex) ? move->lastConvex(handle, to, wanted) : wanted;
        return DragResult{[move, handle, to](Edit& edit) { move->apply(edit, handle, to); },
                          measureText(to.x) + ", " + measureText(to.y)};
    };
    return std::make_unique<PreviewGesture>(document(), tr("Move Vertices"), resultFor);
}

std::unique_ptr<Gesture> VertexTool::dragRim(Slot circle) {
    const auto resultFor = [this, circle](const ToolInput& input) {
        const double reach = distance(level().zones[circle].shape.center, snapper().snap(input));
        const double radius = std::max(roundTo(level().settings.precision, reach), level().settings.precision);
        return DragResult{[circle, radius](Edit& edit) { edit.zones.modify(circle).shape.radius = radius; },
                          tr("Radius %1").arg(measureText(radius))};
    };
    return std::make_unique<PreviewGesture>(document(), tr("Resize Circle"), resultFor);
}

void VertexTool::selectVerticesIn(const Box& band, bool adding) {
    Selection selection = adding ? document().selection() : Selection{.zones = document().selection().zones};
    if (selection.zones.empty()) {
        selection.zones = zonesCaughtBy(document(), band);
    }
    for (const Slot zone : selection.zones) {
        forEachEdge(level().zones[zone].shape, [&](std::size_t number, const Segment& edge) {
            if (band.contains(edge.from)) {
                selection.vertices.push_back({zone, number});
            }
        });
    }
    document().select(selection);
}

void VertexTool::drawOverlay(QPainter& painter, const Camera& camera) {
    constexpr int mostHandles = 2000;
    const Selection& selection = document().selection();
    const Box view = camera.visible(8);
    int drawn = 0;
    for (const Slot zone : selection.zones) {
        if (drawn > mostHandles || !document().index().bounds(zone).intersects(view)) {
            continue;
        }
        const Shape& shape = level().zones[zone].shape;
        if (shape.kind == ShapeKind::Circle) {
            drawHandle(painter, camera.toScreen(shape.center + Vec2{shape.radius, 0}));
            ++drawn;
        }
        // Handles closer than their own size would only hide the outline.
        std::optional<Vec2> last;
        forEachEdge(shape, [&](std::size_t number, const Segment& edge) {
            const VertexRef vertex{zone, number};
            const bool active = selection.hasVertex(vertex) || hovered_ == vertex;
            if (view.contains(edge.from) && (active || !last || distance(*last, edge.from) * camera.zoom > 7)) {
                drawHandle(painter, camera.toScreen(edge.from), active);
                last = edge.from;
                ++drawn;
            }
        });
    }
}

} // namespace zonesmith
