#include "../check.h"
#include "../soundness.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/box2d.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/world_shape.h"

namespace zonesmith::checks {

const ProblemKind kinds::box2dShape{.code = "box2d-shape", .title = "Shape that Box2D would drop or weld"};

namespace {

struct SpoiledPart {
    Box2dOutcome outcome;
    Ring part; ///< In level pixels.
    bool isWholeZone = false;
};

/// Box2D works in metres, and on polygons of few vertices.
bool suitsBox2d(const ExportTarget& target) {
    const ExportOptions& options = target.options;
    return target.format == ExportFormat::Game && options.pixelsPerUnit > 0 && options.pixelsPerUnit != 1 &&
           options.maxVertices >= 3 && options.maxVertices <= defaultMaxVertices;
}

/// Version 3 straightens any corner within a centimetre of a line, as on every fine curve, and no harm comes of it.
Box2dOutcome harmfulOutcomeOf(const Ring& part) {
    const Box2dOutcome newer = box2dOutcomeOf(part, Box2dVersion::V3);
    return newer.fate == Box2dFate::Straightened ? box2dOutcomeOf(part, Box2dVersion::V2_4) : newer;
}

SpoiledPart worstPartOf(const Zone& zone, const ExportOptions& options) {
    SpoiledPart worst;
    try {
        const std::vector<Ring> parts = convexParts(worldShapeOf(zone, options), options.maxVertices);
        for (const Ring& part : parts) {
            if (const Box2dOutcome outcome = harmfulOutcomeOf(part); outcome.fate > worst.outcome.fate) {
                worst = {outcome, part, parts.size() == 1};
            }
        }
    } catch (const ExportRefused&) {
        return {{Box2dFate::Dropped}, zone.shape.outline, true};
    }
    for (Vec2& point : worst.part) {
        point = Vec2{point.x, options.yUp ? -point.y : point.y} * options.pixelsPerUnit;
    }
    return worst;
}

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

std::string harmDoneTo(const Zone& zone, const SpoiledPart& spoiled) {
    const std::string label = inQuotes(zone.label());
    switch (spoiled.outcome.fate) {
    case Box2dFate::Dropped:
        return "drop " + (spoiled.isWholeZone ? label : "a part of " + label) + ", which is too thin or too small.";
    case Box2dFate::Welded: return "weld two corners of " + label + ", which are too close together.";
    default: return "lose a corner of " + label + ", which is almost straight.";
    }
}

void findBox2dShape(const Checking& checking, Slot slot) {
    const Settings& settings = checking.level.settings;
    const Zone& zone = checking.level.zones[slot];
    if (zone.shape.kind == ShapeKind::Circle || !checking.index.isUsable(slot)) {
        return;
    }
    for (const ExportTarget& target : settings.exports) {
        if (!suitsBox2d(target) || !target.takesLayer(zone.layer)) {
            continue;
        }
        const SpoiledPart spoiled = worstPartOf(zone, target.options);
        if (spoiled.outcome.fate == Box2dFate::Unchanged) {
            continue;
        }
        const std::size_t vertex = vertexNearest(zone.shape, spoiled.part[spoiled.outcome.corner]);
        Problem problem{.kind = &kinds::box2dShape,
                        .message = "At " + formatNumber(target.options.pixelsPerUnit) +
                                   " pixels a metre, Box2D would " + harmDoneTo(zone, spoiled),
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
