#include "shape_fixes.h"

#include "soundness.h"
#include "zonesmith/authoring/edits/zone_edits.h"

namespace zonesmith::checks {
namespace {

std::vector<std::size_t> suspectVertices(const Shape& shape, const Convexity& found) {
    if (found.crossings.empty()) {
        // Removing a vertex changes the turn at its two neighbours and nowhere else.
        return found.reflex.size() <= 3 ? found.reflex : std::vector<std::size_t>{};
    }
    std::vector<std::size_t> ends;
    for (const std::size_t edge : {found.crossings.front().firstEdge, found.crossings.front().secondEdge}) {
        const RingPlace place = placeOfVertex(shape, edge);
        ends.push_back(edge);
        ends.push_back(edge - place.index + (place.index + 1) % shape.ring(place.ring).size());
    }
    return ends;
}

void applyHull(Edit& edit, const Problem& problem) {
    const Slot slot = problem.zones.front();
    if (!edit.zones.has(slot)) {
        return;
    }
    Ring hull = convexHull(edit.zones[slot].shape.outline);
    if (hull.size() >= 3) {
        edit.zones.modify(slot).shape = Shape::polygon(std::move(hull));
    }
}

void applyVertexRemoval(Edit& edit, const Problem& problem) {
    const Slot slot = problem.zones.front();
    if (!edit.zones.has(slot)) {
        return;
    }
    const Shape& shape = edit.zones[slot].shape;
    const Convexity found = judgeShape(shape);
    const double precision = edit.level().settings.precision;
    if (isSound(shape, found.verdict, precision)) {
        return;
    }
    if (const auto vertex = vertexToRemove(shape, found, precision)) {
        edits::removeVertices(edit.zones.modify(slot).shape, {&*vertex, 1});
    }
}

void deleteAllFaulty(Edit& edit, const std::vector<Problem>& problems) {
    std::vector<Slot> zones(problems.size());
    std::ranges::transform(problems, zones.begin(), [](const Problem& problem) { return problem.zones.front(); });
    edits::removeZones(edit, zones);
}

void applyDeletion(Edit& edit, const Problem& problem) { deleteAllFaulty(edit, {problem}); }

} // namespace

const Fix replaceWithHull{"Replace with Hull", applyHull};
const Fix removeTheVertex{"Remove the Vertex", applyVertexRemoval};
const Fix deleteZone{"Delete Zone", applyDeletion, deleteAllFaulty};

std::optional<std::size_t> vertexToRemove(const Shape& shape, const Convexity& found, double precision) {
    // Of several cures, the one that keeps most of the zone: a stray vertex goes, and a real corner stays.
    std::optional<std::size_t> best;
    double bestArea = 0;
    for (const std::size_t vertex : suspectVertices(shape, found)) {
        Shape rest = shape;
        if (edits::removeVertices(rest, {&vertex, 1}) && (!best || areaOf(rest) > bestArea) &&
            isSound(rest, judgeShape(rest).verdict, precision)) {
            best = vertex;
            bestArea = areaOf(rest);
        }
    }
    return best;
}

} // namespace zonesmith::checks
