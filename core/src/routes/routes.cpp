#include "zonesmith/routes/routes.h"

#include "path_finder.h"
#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/map_facts.h"

#include <array>
#include <iterator>

// The body shrinks to its centre and the walls grow by its radius. What is left falls into rooms.

namespace zonesmith {
namespace {

/// Closes the seam between walls that only touch.
constexpr double seal = 0.001;

/// A little more than the radius, since arcs are drawn as chords.
double clearanceFor(const Route& route) { return std::max(route.radius, 0.0) * 1.003 + seal; }

/// A little less than the radius, since a body may touch terrain and so fits a gap of its own width.
double terrainClearanceFor(const Route& route) { return std::max(route.radius - 2 * seal, seal); }

geos::Geometry areaCovering(const Shape& shape) { return geos::Geometry::area(coveringPolygonOf(shape)); }

geos::Geometry grownBy(double clearance, const Shape& shape) {
    // For a point, round corners would cost many vertices and change nothing that shows.
    return clearance <= seal ? areaCovering(shape).grown(clearance) : areaCovering(shape).grownRound(clearance);
}

/// The union of two sets of separate polygons. Only those that come near the other set need an overlay.
std::vector<Shape> joined(std::array<std::vector<Shape>, 2> halves) {
    std::array<Box, 2> extents;
    for (std::size_t half = 0; half < 2; ++half) {
        for (const Shape& polygon : halves[half]) {
            extents[half].include(boundsOf(polygon));
        }
    }
    std::vector<Shape> all;
    std::array<std::vector<Shape>, 2> meeting;
    for (std::size_t half = 0; half < 2; ++half) {
        for (Shape& polygon : halves[half]) {
            (boundsOf(polygon).intersects(extents[1 - half]) ? meeting[half] : all).push_back(std::move(polygon));
        }
    }
    std::ranges::move(geos::Geometry::areas(meeting[0]).plus(geos::Geometry::areas(meeting[1])).polygons(),
                      std::back_inserter(all));
    return all;
}

/// A zone, a piece of terrain, or one stretch of a line, which is an outline of two points.
struct Obstacle {
    const Shape* shape;
    Vec2 center;
    double clearance;
};

/// Where the centre may not be, as separate polygons. Neighbours are joined first.
std::vector<Shape> blockedSpace(std::span<Obstacle> walls, const Progress& progress) {
    progress.report(0, 1);
    if (walls.empty()) {
        return {};
    }
    if (const Shape& shape = *walls[0].shape; walls.size() == 1) {
        const Ring& ends = shape.outline;
        const double clearance = walls[0].clearance;
        return (ends.size() == 2 ? geos::Geometry::line({ends[0], ends[1]}).grownRound(clearance)
                                 : grownBy(clearance, shape))
            .polygons();
    }
    Box centers;
    for (const Obstacle& wall : walls) {
        centers.include(wall.center);
    }
    const auto axis = centers.width() > centers.height() ? &Vec2::x : &Vec2::y;
    std::ranges::sort(walls, {}, [&](const Obstacle& wall) { return wall.center.*axis; });
    return joined({blockedSpace(walls.first(walls.size() / 2), progress),
                   blockedSpace(walls.subspan(walls.size() / 2), progress)});
}

std::vector<Shape> solidPiecesOf(const Terrain& terrain) {
    Outlines pieces = terrain.piecesIn(terrain.bounds(), TerrainKind::Solid);
    for (const std::vector<Vec2>& line : pieces.lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            pieces.areas.push_back(Shape::polygon({line[i], line[i + 1]}));
        }
    }
    return std::move(pieces.areas);
}

/// A point of the room, just inside its outline, that is as near to `goal` as any.
std::optional<Vec2> nearestWithin(const Shape& room, Vec2 goal) {
    Segment nearest = room.edge(0);
    forEachEdge(room, [&](std::size_t, const Segment& edge) {
        nearest = distance(nearestOn(edge, goal), goal) < distance(nearestOn(nearest, goal), goal) ? edge : nearest;
    });
    const Vec2 along = (nearest.to - nearest.from) / distance(nearest.from, nearest.to);
    const double inset = std::min(0.01, distance(nearest.from, nearest.to) / 4);
    const Vec2 at = nearestOn({nearest.from + along * inset, nearest.to - along * inset}, goal);
    for (const double side : {seal, -seal}) {
        if (const Vec2 inside = at + Vec2{-along.y, along.x} * side; locate(room, inside) == Location::Inside) {
            return inside;
        }
    }
    return std::nullopt;
}

/// A zone that was drawn here, on a layer of its own, is on every floor.
bool isOnFloorOf(const Route& route, const Settings& settings, const Zone& zone) {
    if (!settings.map || std::ranges::count(settings.map->seen.layers, zone.layer, &SeenLayer::into) == 0) {
        return true;
    }
    const std::vector<MapFact>& levels = settings.map->seen.facts.levels;
    return floorOfLayer(settings, zone.layer) == route.floor ||
           std::ranges::count(levels, route.floor, &MapFact::floor) == 0;
}

std::optional<Shape> roomAround(const geos::Geometry& space, Vec2 point) {
    for (Shape& room : space.polygons()) {
        if (contains(room, point)) {
            return std::move(room);
        }
    }
    return std::nullopt;
}

std::optional<Slot> wallTouchedAt(const LevelIndex& index, const Route& route, Vec2 center) {
    for (const Slot slot : index.zonesNear(Box::around(center, clearanceFor(route)))) {
        const Zone& zone = index.level().zones[slot];
        if (index.isUsable(slot) && isBlockedBy(route, zone) &&
            (contains(zone.shape, center) || distanceToOutline(zone.shape, center) <= clearanceFor(route))) {
            return slot;
        }
    }
    return std::nullopt;
}

std::vector<Slot> zonesOutOfReach(const LevelIndex& index, const Route& route, const geos::Geometry& room,
                                  const Progress& progress) {
    const geos::Prepared reached(room);
    std::vector<Slot> unreachable;
    index.level().zones.forEach([&](Slot slot, const Zone& zone) {
        progress.report(slot, index.level().zones.slotCount());
        if (index.isUsable(slot) && !isBlockedBy(route, zone) && isOnFloorOf(route, index.level().settings, zone) &&
            !reached.isWithin(std::max(route.radius, 0.0), areaCovering(zone.shape))) {
            unreachable.push_back(slot);
        }
    });
    return unreachable;
}

/// Wide enough that the body can go round everything that matters, so a wider one would change no answer.
Box fieldOfPlay(const LevelIndex& index, const Route& route, std::span<const Slot> walls, std::span<const Slot> gates,
                const Terrain& terrain) {
    Box field = Box::spanning(route.start, route.goal);
    field.include(terrain.bounds());
    if (route.mustReachAll) {
        index.level().zones.forEach([&](Slot slot, const Zone&) { field.include(index.bounds(slot)); });
    }
    for (const std::span<const Slot> zones : {walls, gates}) {
        for (const Slot zone : zones) {
            field.include(index.bounds(zone));
        }
    }
    return field.grown(2 * clearanceFor(route) + 16 + (field.width() + field.height()) / 100);
}

} // namespace

RouteAnswer answerRoute(const LevelIndex& index, const Route& route, const Progress& progress, const Terrain& terrain) {
    using Outcome = RouteAnswer::Outcome;
    const Level& level = index.level();
    RouteAnswer answer;
    std::vector<Slot> gates;
    for (const std::string& id : route.mustCross) {
        if (const std::optional<Slot> gate = level.zones.find(id); !gate) {
            answer.missing.push_back(id);
        } else if (index.isUsable(*gate) && std::ranges::find(gates, *gate) == gates.end()) {
            gates.push_back(*gate);
        }
    }
    std::vector<Slot> walls = level.zones.usedSlots();
    std::erase_if(walls, [&](Slot slot) {
        return !index.isUsable(slot) || !isBlockedBy(route, level.zones[slot]) ||
               !isOnFloorOf(route, level.settings, level.zones[slot]);
    });

    const double clearance = clearanceFor(route);
    const std::vector<Shape> pieces = solidPiecesOf(terrain);
    std::vector<Obstacle> obstacles;
    obstacles.reserve(walls.size() + pieces.size());
    for (const Slot wall : walls) {
        const Zone& zone = level.zones[wall];
        obstacles.push_back(
            {&zone.shape, index.bounds(wall).center(), zone.terrain ? terrainClearanceFor(route) : clearance});
    }
    for (const Shape& piece : pieces) {
        obstacles.push_back({&piece, boundsOf(piece).center(), terrainClearanceFor(route)});
    }
    const auto field = terrain.field().empty()
                           ? geos::Geometry::area(Shape::rect(fieldOfPlay(index, route, walls, gates, terrain)))
                           : geos::Geometry::areas(terrain.field()).grownRound(-terrainClearanceFor(route));
    const geos::Geometry space = field.minus(geos::Geometry::areas(blockedSpace(obstacles, progress)));
    const std::optional<Shape> room = roomAround(space, route.start);
    if (!room) {
        answer.outcome = Outcome::StartInWall;
        answer.wall = wallTouchedAt(index, route, route.start);
        return answer;
    }
    const auto roomArea = geos::Geometry::area(*room);
    if (route.mustReachAll) {
        answer.unreachable = zonesOutOfReach(index, route, roomArea, progress);
    }
    if (!contains(*room, route.goal)) {
        answer.wall = wallTouchedAt(index, route, route.goal);
        answer.outcome = answer.wall || !roomAround(space, route.goal) ? Outcome::GoalInWall : Outcome::CutOff;
        if (answer.outcome == Outcome::CutOff) {
            answer.room = *room;
            if (const std::optional<Vec2> nearest = nearestWithin(*room, route.goal)) {
                answer.path = findPathWithin(*room, route.start, *nearest, progress);
            }
        }
        return answer;
    }
    answer.path = findPathWithin(*room, route.start, route.goal, progress);
    for (const Slot gate : gates) {
        if (!isOnFloorOf(route, level.settings, level.zones[gate])) {
            answer.bypasses.push_back({gate, answer.path});
            continue;
        }
        const std::optional<Shape> rest =
            roomAround(roomArea.minus(grownBy(clearance, level.zones[gate].shape)), route.start);
        if (rest && contains(*rest, route.goal)) {
            answer.bypasses.push_back({gate, findPathWithin(*rest, route.start, route.goal, progress)});
        } else {
            answer.confirmed.push_back(gate);
        }
    }
    return answer;
}

} // namespace zonesmith
