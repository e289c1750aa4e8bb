#include "stage.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/flags.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/routes/routes.h"

#include <numbers>

namespace zonesmith::play {
namespace {

using Use = Fixture::Use;

Use useOf(TerrainKind kind) {
    constexpr std::array uses{Use::Solid, Use::OneWay, Use::Ladder, Use::Sensor};
    return uses[static_cast<std::size_t>(kind)];
}

/// Within 0.01 px of a circle, and on it at the top, the bottom and the sides, where a box meets it flat.
Ring ringWithin(Vec2 center, double radius) {
    constexpr double shortfall = 0.01;
    const auto steps = static_cast<int>(
        std::clamp(std::ceil(std::numbers::pi * std::sqrt(radius / (2 * shortfall)) / 4), 2.0, 1024.0));
    Ring ring;
    for (int step = 0; step < steps; ++step) {
        const double angle = std::numbers::pi / 2 * step / steps;
        ring.push_back(directionAt(angle) * radius);
    }
    for (std::size_t i = 0; i < 3 * static_cast<std::size_t>(steps); ++i) {
        ring.push_back({-ring[i].y, ring[i].x});
    }
    std::ranges::transform(ring, ring.begin(), [center](Vec2 spoke) { return center + spoke; });
    return ring;
}

struct FixtureList {
    std::vector<Fixture> all;
    Vec2 origin;

    void add(Ring outline, Use use, TriggerId trigger) {
        for (Vec2& vertex : outline) {
            vertex = vertex + origin;
        }
        all.push_back({std::move(outline), use, trigger});
    }

    void add(const Shape& shape, Use use, TriggerId trigger) {
        stopIfCancelled();
        if (shape.kind != ShapeKind::Polygon) {
            add(shape.kind == ShapeKind::Circle ? ringWithin(shape.center, shape.radius) : shape.outline, use, trigger);
            return;
        }
        constexpr std::size_t mostVertices = 64;
        for (Ring& part : convexParts(shape, mostVertices)) {
            add(std::move(part), use, trigger);
        }
    }

    void add(const Outlines& outlines, Use use, TriggerId trigger) {
        for (const Shape& area : outlines.areas) {
            add(area, use, trigger);
        }
        for (const std::vector<Vec2>& line : outlines.lines) {
            for (std::size_t i = 0; i + 1 < line.size(); ++i) {
                add(Ring{line[i], line[i + 1]}, use, trigger);
            }
        }
    }

    void addOutsideOf(const std::vector<Shape>& field) {
        Box bounds;
        for (const Shape& area : field) {
            bounds.include(boundsOf(area));
        }
        constexpr double thickness = 16;
        const Box outer = bounds.grown(thickness);
        for (const Box& side :
             {Box{outer.min, {outer.max.x, bounds.min.y}}, Box{{outer.min.x, bounds.max.y}, outer.max},
              Box{outer.min, {bounds.min.x, outer.max.y}}, Box{{bounds.max.x, outer.min.y}, outer.max}}) {
            add(Shape::rect(side), Use::Solid, none);
        }
        for (const Shape& gap :
             geos::Geometry::area(Shape::rect(bounds)).minus(shaping::unionOfAreas(field)).polygons()) {
            add(gap, Use::Solid, none);
        }
    }
};

Shape movedBy(Shape shape, Vec2 offset) {
    for (std::size_t i = 0; i < shape.ringCount(); ++i) {
        for (Vec2& vertex : shape.ring(i)) {
            vertex = vertex + offset;
        }
    }
    return shape;
}

void addItem(FixtureList& list, const Level& level, const Trigger& trigger, TriggerId id) {
    if (trigger.item->isMarker) {
        list.add(Ring{level.probes[trigger.item->slot].at}, Use::Sensor, id);
        return;
    }
    const Zone& zone = level.zones[trigger.item->slot];
    if (!judgeShape(zone.shape).isUsable()) {
        const bool matters = trigger.terrain || trigger.isAsked || trigger.zone.isDoor || trigger.checkpoint != none ||
                             (!trigger.isPassive && trigger.zone.logic != Logic());
        if (matters) {
            throw std::runtime_error("the shape of " + words::inQuotes(zone.title()) + " is faulty");
        }
        return;
    }
    if (trigger.isSensed) {
        list.add(zone.shape, Use::Sensor, id);
    }
    if (trigger.terrain && trigger.terrain != TerrainKind::Deadly) {
        list.add(zone.shape, useOf(*trigger.terrain), trigger.isConditional() ? id : none);
    }
}

bool isWithinRing(const Ring& ring, Vec2 point) {
    constexpr double rounding = 2e-6;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (const Vec2 along = ring[(i + 1) % ring.size()] - ring[i];
            cross(along, point - ring[i]) <= rounding * length(along)) {
            return false;
        }
    }
    return true;
}

Vec2 movedOutOfWalls(Vec2 at, Vec2 half, std::span<const Fixture> fixtures) {
    const Box reach{at - half * 2, at + half * 2};
    std::vector<Ring> walls;
    std::vector<double> xs{at.x};
    std::vector<double> ys{at.y};
    for (const Fixture& fixture : fixtures) {
        if (fixture.use == Use::Solid && fixture.trigger == none &&
            boundsOf(fixture.outline).intersects({reach.min - half, reach.max + half})) {
            const Box bounds = boundsOf(walls.emplace_back(grownByBox(fixture.outline, half)));
            xs.insert(xs.end(), {bounds.min.x, bounds.max.x});
            ys.insert(ys.end(), {bounds.min.y, bounds.max.y});
        }
    }
    // A slope has no such edge to go to.
    constexpr int rungs = 16;
    for (int rung = 1; rung <= rungs; ++rung) {
        ys.push_back(at.y - 2 * half.y * rung / rungs);
    }
    std::optional<Vec2> nearest;
    for (const double y : ys) {
        for (const double x : xs) {
            if (const Vec2 place{x, y};
                reach.contains(place) && (!nearest || distance(at, place) < distance(at, *nearest)) &&
                std::ranges::none_of(walls, [&](const Ring& wall) { return isWithinRing(wall, place); })) {
                nearest = place;
            }
        }
    }
    return nearest.value_or(at);
}

} // namespace

std::vector<Fixture> fixturesOf(const World& world, StageId stage) {
    const Setup& setup = world.setup();
    FixtureList list;
    std::vector<Shape> field;
    bool hasEdge = false;
    for (TriggerId id = 0; id < world.triggers().size(); ++id) {
        const Trigger& trigger = world.triggers()[id];
        if (world.stageOf(trigger.level) != stage || trigger.isInsideOfGate ||
            (!trigger.isSensed && !trigger.terrain)) {
            continue;
        }
        list.origin = world.originOf(trigger.level);
        const Level& level = world.level(trigger.level);
        if (trigger.item) {
            addItem(list, level, trigger, id);
            continue;
        }
        if (id == world.goal()) {
            list.add(Ring{setup.route.goal}, Use::Sensor, id);
            continue;
        }
        if (!setup.game.isKnown(trigger.level)) {
            throw std::runtime_error("its map has not been imported");
        }
        const std::shared_ptr<const MapTerrain> all = setup.terrainOf(trigger.level);
        if (!all->doubt().empty()) {
            throw std::runtime_error(all->doubt());
        }
        const Terrain& terrain = all->on(setup.route.floor);
        for (const TerrainKind kind : terrainKinds) {
            list.add(terrain.piecesIn(terrain.bounds(), kind), useOf(kind), kind == TerrainKind::Deadly ? id : none);
        }
        hasEdge = hasEdge || !terrain.field().empty();
        for (const Shape& area : terrain.field()) {
            field.push_back(movedBy(area, list.origin));
        }
        if (const Box bounds = mapBoundsOf(level); terrain.field().empty() && !bounds.isEmpty()) {
            field.push_back(movedBy(Shape::rect(bounds), list.origin));
        }
    }
    if (hasEdge) {
        list.origin = {};
        list.addOutsideOf(field);
    }
    return std::move(list.all);
}

Box extentOf(const World& world, StageId stage, std::span<const Fixture> fixtures) {
    Box extent;
    for (const Fixture& fixture : fixtures) {
        extent.include(boundsOf(fixture.outline));
    }
    for (const Arrival& arrival : world.arrivals()) {
        if (arrival.at && world.stageOf(arrival.level) == stage) {
            extent.include(*arrival.at + world.originOf(arrival.level));
        }
    }
    return extent.isEmpty() ? Box{{}, {}} : extent;
}

Ring grownByBox(const Ring& outline, Vec2 half) {
    Ring points;
    for (const Vec2 vertex : outline) {
        points.insert(points.end(),
                      {vertex - half, vertex + Vec2{half.x, -half.y}, vertex + half, vertex + Vec2{-half.x, half.y}});
    }
    std::ranges::transform(points, points.begin(), [](Vec2 point) { return flushTiny(point); });
    return convexHull(points);
}

Vec2 placeOf(const World& world, ArrivalId arrival, std::span<const Fixture> fixtures) {
    const Arrival& own = world.arrivals()[arrival];
    const Vec2 at = *own.at + world.originOf(own.level);
    return arrival == 0 ? at : movedOutOfWalls(at, halfOf(world.player()), fixtures);
}

Vec2 clearOfWalls(const Level& level, const Terrain& terrain, const Route& route, Vec2 at) {
    const Vec2 half = halfOf(*level.settings.rules.player);
    const Box around{at - half * 4, at + half * 4};
    FixtureList list;
    list.add(Outlines{terrain.wallsIn(around), terrain.piecesIn(around, TerrainKind::Solid).lines}, Use::Solid, none);
    level.zones.forEach([&](Slot, const Zone& zone) {
        if (terrainFor(route, zone) == TerrainKind::Solid && !hasLogic(level.settings, zone) &&
            boundsOf(zone.shape).intersects(around) && isOnFloor(level.settings, zone.layer, route.floor)) {
            list.add(zone.shape, Use::Solid, none);
        }
    });
    return movedOutOfWalls(at, half, list.all);
}

} // namespace zonesmith::play
