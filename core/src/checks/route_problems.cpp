#include "route_problems.h"

#include "wording.h"
#include "zonesmith/routes/extension.h"

namespace zonesmith::checks {
namespace {

void forgetMissingZones(Edit& edit, const Problem& problem) {
    const auto isMissing = [&](const std::string& id) { return !edit.level().zones.find(id); };
    for (Route& route : edit.settings().rules.routes) {
        if (route.id == problem.subject) {
            std::erase_if(route.mustCross, isMissing);
            std::erase_if(route.order, isMissing);
        }
    }
}

const Fix takeOffTheRoute{"Take It Off the Route", forgetMissingZones};

void applyExtension(Edit& edit, const Problem& problem) {
    if (const Slot slot = problem.zones.front(); edit.zones.has(slot)) {
        const double precision = edit.level().settings.precision;
        // Outwards, so that it still touches the walls.
        const auto rounded = [&](double value, double outwards) {
            const double nearest = roundTo(precision, value);
            return (value - nearest) * outwards > 1e-6 ? roundTo(precision, nearest + precision * outwards) : nearest;
        };
        Box box{{rounded(problem.proposal->min.x, -1), rounded(problem.proposal->min.y, -1)},
                {rounded(problem.proposal->max.x, 1), rounded(problem.proposal->max.y, 1)}};
        box.include(boundsOf(edit.zones[slot].shape));
        edit.zones.modify(slot).shape = Shape::rect(box);
    }
}

const Fix extendToTheWalls{"Extend to the Walls", applyExtension};

} // namespace

Problem routeProblem(const ProblemKind& kind, const Route& route, const std::string& what) {
    return {.kind = &kind,
            .message = "On route " + inQuotes(route.label()) + ", " + what + '.',
            .subject = route.id,
            .subjectKind = SubjectKind::Route};
}

void markPath(Problem& problem, std::span<const Vec2> path, std::span<const std::size_t> teleports) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!std::ranges::binary_search(teleports, i)) {
            problem.marks.push_back({Mark::Kind::Line, path[i - 1], path[i]});
        }
    }
}

std::vector<Problem> missingZonesOf(const Level& level, const Route& route) {
    std::vector<Problem> problems;
    const auto lookFor = [&](std::span<const std::string> ids, const std::string& role) {
        for (const std::string& id : ids) {
            if (!level.zones.find(id)) {
                Problem& problem = problems.emplace_back(
                    routeProblem(kinds::noRoute, route, role + inQuotes(id) + ", but no zone has that id"));
                problem.marks = {{Mark::Kind::Spot, route.start}};
                problem.fixes = {&takeOffTheRoute};
            }
        }
    };
    lookFor(route.mustCross, "the player must cross ");
    if (route.isPlayers) {
        lookFor(route.order, "the order has ");
    }
    return problems;
}

void offerExtension(Problem& problem, const LevelIndex& index, const Terrain& terrain, const Route& route,
                    double spare) {
    std::vector<Segment> path;
    path.reserve(problem.marks.size());
    for (const Mark& mark : problem.marks) {
        path.push_back({mark.at, mark.to});
    }
    problem.proposal = extendedToWalls(index, terrain, route, problem.zones.front(), path, spare);
    if (problem.proposal) {
        problem.fixes.push_back(&extendToTheWalls);
    }
}

std::string faultOfFloor(const Settings& settings, const Route& route) {
    const auto rooms = settings.map ? std::span(settings.map->seen.facts.levels) : std::span<const MapFact>();
    const bool lacksIt = std::ranges::count(rooms, route.floor, &MapFact::floor) == 0 &&
                         std::ranges::adjacent_find(rooms, std::not_equal_to(), &MapFact::floor) != rooms.end();
    return lacksIt ? "the map has no floor " + std::to_string(route.floor) : "";
}

} // namespace zonesmith::checks
