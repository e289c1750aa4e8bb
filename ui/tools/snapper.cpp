#include "snapper.h"

#include "drawing.h"
#include "grid.h"
#include "level_terrain.h"
#include "measures.h"
#include "zonesmith/authoring/edits/transform_edits.h"

namespace zonesmith {

Vec2 Snapper::snap(const ToolInput& input, const SnapContext& context) {
    last_ = find(input, context);
    Vec2 at = last_.at;
    if (context.oppositeCorner && last_.target != Target::Vertex && !input.ctrl()) {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            ToolInput corner = input;
            corner.world = *context.oppositeCorner;
            corner.world.*axis = input.world.*axis;
            if (const Snap snap = findOnZones(corner, context); snap.target == Target::Vertex) {
                at.*axis = snap.at.*axis;
                last_ = snap;
            }
        }
    }
    return at;
}

Segment Snapper::snapCarried(std::span<const Vec2> handles, Vec2 by, ToolInput input, SnapContext context) {
    Vec2 chosen = handles.front();
    input.world = chosen + by;
    context.angleFrom = chosen;
    last_ = find(input, context);
    for (const Vec2 handle : input.ctrl() || input.shift() ? handles.first(0) : handles.subspan(1)) {
        input.world = handle + by;
        if (const Snap other = findOnZones(input, context); other.target != Target::Nothing && other.beats(last_)) {
            last_ = other;
            chosen = handle;
        }
    }
    return {chosen, last_.at};
}

Snapper::Snap Snapper::find(const ToolInput& input, const SnapContext& context) const {
    const double precision = document_->level().settings.precision;
    if (input.ctrl()) {
        return {.at = roundTo(precision, input.world)};
    }
    Snap found = findOnZones(input, context);
    if (found.target != Target::Vertex && input.shift() && context.angleFrom) {
        const Vec2 from = *context.angleFrom;
        const Vec2 direction = edits::Transform::rotation({}, toAngleStep(degreesOf(input.world - from))).xAxis;
        const Segment ray{from, from + direction * dot(input.world - from, direction)};
        return {.target = Target::Angle, .at = roundedOn(ray, ray.to), .edge = ray};
    }
    const bool onGrid = preferences_->isOn(options::snapToGrid);
    const Vec2 gridPoint = document_->grid().nearest(input.world);
    if (found.target == Target::Edge && onGrid) {
        found.at = roundedOn(found.edge, nearestOn(found.edge, gridPoint));
    }
    if (found.target != Target::Nothing) {
        return found;
    }
    return {.target = onGrid ? Target::Grid : Target::Nothing,
            .at = roundTo(precision, onGrid ? gridPoint : input.world)};
}

Snapper::Snap Snapper::findOnZones(const ToolInput& input, const SnapContext& context) const {
    const bool toVertices = preferences_->isOn(options::snapToVertices);
    const bool toEdges = preferences_->isOn(options::snapToEdges);
    const Level& level = document_->level();
    Snap best;
    const auto consider = [&](Target target, Vec2 at, const Segment& edge) {
        if (const Snap snap{target, at, distance(at, input.world), edge};
            snap.away <= input.pickRadius && snap.beats(best)) {
            best = snap;
        }
    };
    const Box reach = Box::around(input.world, input.pickRadius);
    for (const Slot slot : document_->index().zonesNear(reach)) {
        const Zone& zone = level.zones[slot];
        if (!level.settings.isVisible(zone.layer) || (context.ignores && context.ignores(slot))) {
            continue;
        }
        if (toVertices && zone.shape.kind == ShapeKind::Circle) {
            consider(Target::Vertex, zone.shape.center, {});
        }
        forEachEdge(zone.shape, [&](std::size_t, const Segment& edge) {
            if (!reach.intersects(Box::spanning(edge.from, edge.to))) {
                return;
            }
            if (toVertices) {
                consider(Target::Vertex, edge.from, edge);
            }
            if (toEdges) {
                consider(Target::Midpoint, midpoint(edge.from, edge.to), edge);
                consider(Target::Edge, nearestOn(edge, input.world), edge);
            }
        });
    }
    if (!context.isBody && preferences_->isOn(options::showTerrain)) {
        for (const Segment& edge : document_->terrain().shown().edgesNear(reach)) {
            if (toVertices) {
                consider(Target::Vertex, edge.from, edge);
                consider(Target::Vertex, edge.to, edge);
            }
            if (toEdges) {
                consider(Target::Edge, nearestOn(edge, input.world), edge);
            }
        }
    }
    if (best.target != Target::Vertex) {
        best.at = roundedOn(best.edge, best.at);
    }
    return best;
}

Vec2 Snapper::roundedOn(const Segment& edge, Vec2 point) const {
    const Vec2 rounded = roundTo(document_->level().settings.precision, point);
    return {edge.from.x == edge.to.x ? edge.from.x : rounded.x, edge.from.y == edge.to.y ? edge.from.y : rounded.y};
}

void Snapper::draw(QPainter& painter, const Camera& camera) const {
    const QColor color(255, 221, 64);
    QPainterPath marker;
    switch (last_.target) {
    case Target::Nothing: return;
    case Target::Vertex: marker.addRect(-7, -7, 14, 14); break;
    case Target::Midpoint: marker.addPolygon(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}, {0, -8}})); break;
    case Target::Edge:
    case Target::Angle:
        drawCasedLine(painter, camera.toScreen(last_.edge.from), camera.toScreen(last_.edge.to), color, 1.5);
        marker.addEllipse(QPointF(), 5, 5);
        break;
    case Target::Grid:
        marker.addPolygon(QPolygonF({QPointF(-6, 0), QPointF(6, 0)}));
        marker.addPolygon(QPolygonF({QPointF(0, -6), QPointF(0, 6)}));
        break;
    }
    drawCased(painter, marker.translated(camera.toScreen(last_.at)), color, 2);
}

} // namespace zonesmith
