#include "zonesmith/routes/routes.h"

#include "path_finder.h"
#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/geometry/containment.h"

#include <array>
#include <iterator>
#include <numbers>

// The body shrinks to its centre and the walls grow by its radius. What is left falls into rooms.

namespace zonesmith {
namespace {

/// Closes the seam between walls that only touch.
constexpr double seal = 0.001;

/// A little more than the radius, since arcs are drawn as chords.
double clearanceFor(const Route& route) { return std::max(route.radius, 0.0) * 1.003 + seal; }

/// A circle becomes a polygon just outside it.
geos::Geometry areaCovering(const Shape& shape) {
    if (shape.kind != ShapeKind::Circle) {
        return geos::Geometry::area(shape);
    }
    constexpr double bulge = 0.01;
    const double sides = std::clamp(std::ceil(std::numbers::pi * std::sqrt(shape.radius / (2 * bulge))), 8.0, 4096.0);
    const double radius = shape.radius / std::cos(std::numbers::pi / sides);
    Ring ring(static_cast<std::size_t>(sides));
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / sides;
        ring[i] = shape.center + Vec2{std::cos(angle), std::sin(angle)} * radius;
    }
    return geos::Geometry::area(Shape::polygon(std::move(ring)));
}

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

/// Where the centre may not be, as separate polygons. Neighbours are joined first.
std::vector<Shape> blockedSpace(const LevelIndex& index, std::span<Slot> walls, double clearance,
                                const Progress& progress) {
    progress.report(0, 1);
    if (walls.size() <= 1) {
        return walls.empty() ? std::vector<Shape>{}
                             : grownBy(clearance, index.level().zones[walls[0]].shape).polygons();
    }
    Box centers;
    for (const Slot wall : walls) {
        centers.include(index.bounds(wall).center());
    }
    const auto axis = centers.width() > centers.height() ? &Vec2::x : &Vec2::y;
    std::ranges::sort(walls, {}, [&](Slot wall) { return index.bounds(wall).center().*axis; });
    return joined({blockedSpace(index, walls.first(walls.size() / 2), clearance, progress),
                   blockedSpace(index, walls.subspan(walls.size() / 2), clearance, progress)});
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
        if (index.isUsable(slot) && !isBlockedBy(route, zone) &&
            !reached.isWithin(std::max(route.radius, 0.0), areaCovering(zone.shape))) {
            unreachable.push_back(slot);
        }
    });
    return unreachable;
}

/// Wide enough that the body can go round everything that matters, so a wider one would change no answer.
Box fieldOfPlay(const LevelIndex& index, const Route& route, std::span<const Slot> walls, std::span<const Slot> gates) {
    Box field = Box::spanning(route.start, route.goal);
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

RouteAnswer answerRoute(const LevelIndex& index, const Route& route, const Progress& progress) {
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
    std::erase_if(walls, [&](Slot slot) { return !index.isUsable(slot) || !isBlockedBy(route, level.zones[slot]); });

    const double clearance = clearanceFor(route);
    const auto field = geos::Geometry::area(Shape::rect(fieldOfPlay(index, route, walls, gates)));
    const std::optional<Shape> room =
        roomAround(field.minus(geos::Geometry::areas(blockedSpace(index, walls, clearance, progress))), route.start);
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
        answer.outcome = answer.wall ? Outcome::GoalInWall : Outcome::CutOff;
        return answer;
    }
    answer.path = findPathWithin(*room, route.start, route.goal, progress);
    for (const Slot gate : gates) {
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
