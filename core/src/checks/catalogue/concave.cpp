#include "../check.h"
#include "../shape_fixes.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::concave{
    .code = "concave", .title = "Concave shape", .severity = Severity::Error, .isAdjustable = false};

namespace {

void applySplit(Edit& edit, const Problem& problem) {
    if (const Slot slot = problem.zones.front(); edit.zones.has(slot)) {
        edit.zones.modify(slot).shape.split = true;
    }
}

const Fix splitIntoConvexParts{"Split into Convex Parts", applySplit};

std::string whyConcave(const Shape& shape, const Convexity& found) {
    if (!shape.holes.empty()) {
        return shape.holes.size() == 1 ? "it has a hole" : "it has " + std::to_string(shape.holes.size()) + " holes";
    }
    return found.reflex.size() == 1 ? "one corner points inward"
                                    : std::to_string(found.reflex.size()) + " corners point inward";
}

std::optional<Problem> findConcave(const Level& level, Slot slot, const Convexity& found) {
    if (found.verdict != Verdict::Concave) {
        return std::nullopt;
    }
    const Zone& zone = level.zones[slot];
    Problem problem{.kind = &kinds::concave,
                    .message = "Zone " + inQuotes(zone.title()) + " is concave: " + whyConcave(zone.shape, found) + ".",
                    .zones = {slot},
                    .vertices = found.reflex,
                    .fixes = {&splitIntoConvexParts, &replaceWithHull}};
    forEachEdge(zone.shape, [&](std::size_t vertex, const Segment& edge) {
        if (std::ranges::binary_search(found.reflex, vertex)) {
            problem.marks.push_back({Mark::Kind::Reflex, edge.from});
        }
    });
    if (vertexToRemove(zone.shape, found, level.settings.precision)) {
        problem.fixes.push_back(&removeTheVertex);
    }
    problem.fixes.push_back(&deleteZone);
    return problem;
}

} // namespace

extern const Check concaveCheck{.topic = Topic::Shapes, .rank = 1, .atOnce = {.ofFaultyShape = findConcave}};

} // namespace zonesmith::checks
