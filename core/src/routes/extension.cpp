#include "zonesmith/routes/extension.h"

#include "zonesmith/geometry/predicates.h"
#include "zonesmith/geometry/sweep.h"
#include "zonesmith/model/flags.h"
#include "zonesmith/routes/routes.h"

namespace zonesmith {
namespace {

using Axis = double Vec2::*;

struct Surroundings {
    const LevelIndex& index;
    const Terrain& terrain;
    const Route& route;
    Box extent;
};

/// Where a ray along an axis first meets a wall that is always there.
std::optional<double> firstWallOn(const Surroundings& around, const Segment& ray, Axis axis) {
    const Box area = Box::spanning(ray.from, ray.to).grown(1);
    std::optional<double> nearest;
    const auto meet = [&](double share) { nearest = std::min(nearest.value_or(share), share); };
    const auto meetShape = [&](const Shape& shape) {
        if (const std::optional<FirstTouch> touch = firstTouch(shape, ray)) {
            meet(touch->t);
        }
    };
    std::ranges::for_each(around.terrain.wallsIn(area), meetShape);
    for (const std::vector<Vec2>& line : around.terrain.piecesIn(area, TerrainKind::Solid).lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            if (const Vec2 along = line[i + 1] - line[i]; crosses(ray, {line[i], line[i + 1]})) {
                meet(cross(line[i] - ray.from, along) / cross(ray.to - ray.from, along));
            }
        }
    }
    const Level& level = around.index.level();
    for (const Slot slot : around.index.zonesNear(area)) {
        if (const Zone& zone = level.zones[slot]; around.index.isUsable(slot) && isBlockedBy(around.route, zone) &&
                                                  !hasLogic(level.settings, zone) &&
                                                  isOnFloor(level.settings, zone.layer, around.route.floor)) {
            meetShape(zone.shape);
        }
    }
    return nearest ? std::optional(std::lerp(ray.from.*axis, ray.to.*axis, *nearest)) : std::nullopt;
}

std::optional<Box> extendedAlong(const Surroundings& around, Box box, std::span<const Segment> path, Axis axis) {
    const Axis other = axis == &Vec2::x ? &Vec2::y : &Vec2::x;
    const Vec2 middle = box.center();
    std::optional<double> passing;
    for (const auto& [from, to] : path) {
        if ((from.*other < middle.*other) != (to.*other < middle.*other)) {
            const double at =
                std::lerp(from.*axis, to.*axis, (middle.*other - from.*other) / (to.*other - from.*other));
            passing = passing && std::abs(*passing - middle.*axis) < std::abs(at - middle.*axis) ? *passing : at;
        }
    }
    if (!passing) {
        return std::nullopt;
    }
    box.min.*axis = std::min(box.min.*axis, *passing);
    box.max.*axis = std::max(box.max.*axis, *passing);
    for (Vec2 Box::* const end : {&Box::min, &Box::max}) {
        const double beyondAll = around.extent.*end.*axis;
        std::optional<double> furthest;
        // The whole side is to reach a wall, though that may slant.
        for (const double share : {0.001, 0.25, 0.5, 0.75, 0.999}) {
            Segment ray{box.*end, box.*end};
            ray.from.*other = ray.to.*other = flushTiny(std::lerp(box.min.*other, box.max.*other, share));
            ray.to.*axis = beyondAll;
            const std::optional<double> wall = firstWallOn(around, ray, axis);
            furthest = wall && (!furthest || (*wall < *furthest) == (end == &Box::min)) ? wall : furthest;
        }
        box.*end.*axis = furthest.value_or(beyondAll);
    }
    return box;
}

} // namespace

std::optional<Box> extendedToWalls(const LevelIndex& index, const Terrain& terrain, const Route& route, Slot zone,
                                   std::span<const Segment> path, double spare) {
    // Other zones have no say, as the route is not answered again when they move.
    Box extent = index.bounds(zone);
    index.level().zones.forEach([&](Slot slot, const Zone& other) {
        if (isBlockedBy(route, other) && index.isUsable(slot)) {
            extent.include(index.bounds(slot));
        }
    });
    extent.include(terrain.bounds());
    extent = extent.grown(spare);
    for (const Segment& leg : path) {
        extent.include(Box::spanning(leg.from, leg.to).grown(1));
    }
    const Box limits = Box::around({}, maxCoordinate);
    if (!limits.contains(extent)) {
        return std::nullopt;
    }
    std::optional<Box> smallest;
    for (const Axis axis : {&Vec2::y, &Vec2::x}) {
        const std::optional<Box> box = extendedAlong({index, terrain, route, extent}, index.bounds(zone), path, axis);
        if (box && (!smallest || box->width() * box->height() < smallest->width() * smallest->height())) {
            smallest = box;
        }
    }
    return smallest;
}

} // namespace zonesmith
