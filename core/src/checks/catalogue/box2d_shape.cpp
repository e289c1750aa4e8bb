#include "../box2d_zone.h"
#include "../check.h"
#include "../soundness.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/checks/box2d_export.h"

namespace zonesmith::checks {

const ProblemKind kinds::box2dShape{.code = "box2d-shape", .title = "Shape that Box2D would drop or weld"};

namespace {

std::size_t vertexNearest(const Shape& shape, Vec2 point) {
    std::size_t nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    forEachEdge(shape, [&](std::size_t number, const Segment& edge) {
        if (const double away = distance(edge.from, point); away < least) {
            least = away;
            nearest = number;
        }
    });
    return nearest;
}

/// Whether the zone is sound without the vertex, pleases Box2D, and has moved no more than Box2D would move it.
bool isCuredWithout(const Zone& zone, std::size_t vertex, const Settings& settings, const ExportOptions& options) {
    constexpr double weldInMetres = 0.02;
    Zone rest{.shape = zone.shape};
    return edits::removeVertices(rest.shape, {&vertex, 1}) &&
           isSound(rest.shape, judgeShape(rest.shape).verdict, settings.precision) &&
           distanceToOutline(rest.shape, zone.shape.vertex(vertex)) <= weldInMetres * options.pixelsPerUnit &&
           worstPartOf(rest, options).outcome.fate == Box2dFate::Unchanged;
}

void removeLostVertex(Edit& edit, const Problem& problem) {
    const Slot slot = problem.zones.front();
    if (edit.zones.has(slot) && edit.zones[slot].shape == edit.level().zones[slot].shape) {
        edits::removeVertices(edit.zones.modify(slot).shape, problem.vertices);
    }
}

const Fix removeTheLostVertex{"Remove the Vertex", removeLostVertex};

void findBox2dShape(const Checking& checking, Slot slot) {
    const Settings& settings = checking.level.settings;
    const Zone& zone = checking.level.zones[slot];
    if (zone.shape.kind == ShapeKind::Circle || !checking.index.isUsable(slot)) {
        return;
    }
    for (const ExportTarget& target : settings.exports) {
        if (!isBox2dTarget(target) || !target.takesLayer(zone.layer)) {
            continue;
        }
        const SpoiledPart spoiled = worstPartOf(zone, target.options);
        if (spoiled.outcome.fate == Box2dFate::Unchanged) {
            continue;
        }
        const std::size_t vertex = vertexNearest(zone.shape, spoiled.part[spoiled.outcome.corner]);
        Problem problem{.kind = &kinds::box2dShape,
                        .message = harmDoneTo(zone, spoiled, target.options),
                        .zones = {slot},
                        .vertices = {vertex},
                        .marks = {{Mark::Kind::Spot, zone.shape.vertex(vertex)}}};
        if (spoiled.outcome.fate == Box2dFate::Dropped) {
            forEachEdge(Shape::polygon(spoiled.part), [&](std::size_t, const Segment& edge) {
                problem.marks.push_back({Mark::Kind::Line, edge.from, edge.to});
            });
        }
        if (isCuredWithout(zone, vertex, settings, target.options)) {
            problem.fixes.push_back(&removeTheLostVertex);
        }
        checking.found.push_back(std::move(problem));
        return;
    }
}

} // namespace

extern const Check box2dShapeCheck{
    .topic = Topic::Engines, .rank = 2, .ofZone = findBox2dShape, .reads = differIn<&Settings::exports>};

} // namespace zonesmith::checks
