#include "../check.h"
#include "../shape_fixes.h"
#include "../wording.h"
#include "zonesmith/authoring/shaping/shaping.h"

#include <set>

namespace zonesmith::checks {

const ProblemKind kinds::selfIntersecting{.code = "self-intersecting",
                                          .title = "Shape that crosses itself",
                                          .severity = Severity::Error,
                                          .isAdjustable = false};

namespace {

void applyUntangling(Edit& edit, const Problem& problem) {
    if (edit.zones.has(problem.zones.front())) {
        shaping::untangle(edit, std::span(problem.zones).first(1));
    }
}

const Fix untangleZone{"Untangle", applyUntangling};

std::optional<Problem> findSelfIntersecting(const Level& level, Slot slot, const Convexity& found) {
    if (found.verdict != Verdict::SelfIntersecting) {
        return std::nullopt;
    }
    const Zone& zone = level.zones[slot];
    Problem problem{.kind = &kinds::selfIntersecting,
                    .message = "Zone " + inQuotes(zone.title()) +
                               (zone.shape.holes.empty() ? " crosses or touches itself."
                                                         : " crosses itself, or has a hole that is not within it."),
                    .zones = {slot}};
    std::set<std::size_t> edges;
    for (const Crossing& crossing : found.crossings) {
        problem.marks.push_back({Mark::Kind::Crossing, crossing.at});
        edges.insert({crossing.firstEdge, crossing.secondEdge});
    }
    for (const std::size_t number : edges) {
        const Segment edge = zone.shape.edge(number);
        problem.vertices.push_back(number);
        problem.marks.push_back({Mark::Kind::Line, edge.from, edge.to});
    }
    if (convexHull(zone.shape.outline).size() >= 3) {
        problem.fixes.push_back(&untangleZone);
        problem.fixes.push_back(&replaceWithHull);
    }
    if (vertexToRemove(zone.shape, found, level.settings.precision)) {
        problem.fixes.push_back(&removeTheVertex);
    }
    problem.fixes.push_back(&deleteZone);
    return problem;
}

} // namespace

extern const Check selfIntersectingCheck{
    .topic = Topic::Shapes, .rank = 2, .atOnce = {.ofFaultyShape = findSelfIntersecting}};

} // namespace zonesmith::checks
