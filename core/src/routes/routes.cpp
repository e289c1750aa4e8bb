#include "zonesmith/routes/routes.h"

#include "grown_areas.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/sweep.h"
#include "zonesmith/model/map_facts.h"

#include <array>

// The body shrinks to its centre and the walls grow by its radius. What is left falls into regions.

namespace zonesmith {
namespace {

using space::AreaPtr;
using space::CellRef;
using space::FreeSpace;

/// Closes the seam between walls that only touch.
constexpr double seal = 0.001;

/// A little more than the radius, since arcs are drawn as chords.
double clearanceFor(const Route& route) { return std::max(route.radius, 0.0) * 1.003 + seal; }

/// A little less than the radius, since a body may touch terrain and so fits a gap of its own width.
double terrainClearanceFor(const Route& route) { return std::max(route.radius - 2 * seal, seal); }

bool haveSameWalls(const Route& a, const Route& b) {
    return a.radius == b.radius && a.blockedBy == b.blockedBy && a.ignoresTerrain == b.ignoresTerrain &&
           a.floor == b.floor;
}

std::array<Vec2, 4> cornersOf(const space::Cell& cell) {
    return {{{cell.left, cell.topLeft},
             {cell.right, cell.topRight},
             {cell.right, cell.bottomRight},
             {cell.left, cell.bottomLeft}}};
}

/// A point of the region, just within it, that is as near to `goal` as any.
space::Location nearestWithin(const FreeSpace& free, space::Location nearest, Vec2 goal) {
    const space::Region region = free.regionOf(nearest.cell);
    free.anyCellIn(Box::around(goal, distance(nearest.at, goal)), [&](CellRef cell) {
        const std::array corners = cornersOf(free[cell]);
        for (std::size_t i = 0; i < corners.size() && free.regionOf(cell) == region; ++i) {
            const Vec2 at = nearestOn({corners[i], corners[(i + 1) % corners.size()]}, goal);
            nearest = distance(at, goal) < distance(nearest.at, goal) ? space::Location{cell, at} : nearest;
        }
        return false;
    });
    const Vec2 inwards = free[nearest.cell].center() - nearest.at;
    nearest.at = nearest.at + inwards * std::min(1.0, seal / length(inwards));
    return nearest;
}

std::vector<Vec2> pathBetween(const FreeSpace& free, const space::Location& from, const space::Location& to) {
    return free.pathThrough(free.corridor(from, to), from.at, to.at);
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

std::vector<Slot> zonesOutOfReach(const LevelIndex& index, const Route& route, const FreeSpace& free,
                                  space::Region region) {
    const double radius = std::max(route.radius, 0.0);
    Sweeper sweeper;
    NearShape room;
    const auto isReachedFrom = [&](Slot slot, const space::Cell& cell) {
        const Shape& shape = index.level().zones[slot].shape;
        const std::array corners = cornersOf(cell);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Segment side{flushTiny(corners[i]), flushTiny(corners[(i + 1) % corners.size()])};
            if (!sweeper.sweep(index.shapeNear(slot, side, radius, room), side, radius).stretches.empty()) {
                return true;
            }
        }
        return cell.contains(shape.kind == ShapeKind::Circle ? shape.center : shape.outline.front());
    };
    std::vector<Slot> unreachable;
    index.level().zones.forEach([&](Slot slot, const Zone& zone) {
        reportProgress(slot, index.level().zones.slotCount());
        if (index.isUsable(slot) && !isBlockedBy(route, zone) &&
            isOnFloor(index.level().settings, zone.layer, route.floor) &&
            !free.anyCellIn(index.bounds(slot).grown(radius), [&](CellRef cell) {
                return free.regionOf(cell) == region && isReachedFrom(slot, free[cell]);
            })) {
            unreachable.push_back(slot);
        }
    });
    return unreachable;
}

} // namespace

/// What blocks routes like one, and the space that it leaves.
class RouteSolver::Walls {
public:
    explicit Walls(Route like) : like_(std::move(like)) {}

    [[nodiscard]] const Route& like() const { return like_; }
    [[nodiscard]] const FreeSpace& space() const { return *space_; }

    /// The space then reaches round the walls and `wanted`, so a wider one would change no answer.
    void update(const LevelIndex& index, const std::shared_ptr<const Terrain>& terrain, Box wanted) {
        std::vector<AreaPtr> areas = areasOf(terrain);
        wanted.include(terrain->bounds());
        const Level& level = index.level();
        zones_.resize(level.zones.slotCount());
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            if (!isBlockedBy(like_, zone) || !index.isUsable(slot) ||
                !isOnFloor(level.settings, zone.layer, like_.floor)) {
                return;
            }
            if (zones_[slot].first.get() != &zone) {
                stopIfCancelled();
                const double clearance = zone.terrain ? terrainClearanceFor(like_) : clearanceFor(like_);
                zones_[slot] = {level.zones.share(slot), space::grownByDisc(zone.shape, clearance)};
            }
            areas.push_back(zones_[slot].second);
            wanted.include(index.bounds(slot));
        });
        const Box field = wanted.grown(2 * clearanceFor(like_) + 16 + (wanted.width() + wanted.height()) / 100);
        if (!space_ || field != field_ || areas != areas_) {
            const double tileSize = FreeSpace::tileSizeFor(field, areas.size());
            space_ = FreeSpace(field, tileSize, areas, space_ ? &*space_ : nullptr);
            areas_ = std::move(areas);
            field_ = field;
            tileSize_ = tileSize;
        }
    }

    [[nodiscard]] FreeSpace spaceWithout(const Shape& gate) const {
        std::vector<AreaPtr> areas = areas_;
        areas.push_back(space::grownByDisc(gate, clearanceFor(like_)));
        return {field_, tileSize_, areas, &*space_};
    }

private:
    const std::vector<AreaPtr>& areasOf(const std::shared_ptr<const Terrain>& terrain) {
        if (terrain != terrain_) {
            const double clearance = terrainClearanceFor(like_);
            const Outlines pieces = terrain->piecesIn(terrain->bounds(), TerrainKind::Solid);
            std::vector<AreaPtr> areas;
            for (const Shape& piece : pieces.areas) {
                stopIfCancelled();
                areas.push_back(space::grownByDisc(piece, clearance));
            }
            for (const std::vector<Vec2>& line : pieces.lines) {
                for (std::size_t i = 0; i + 1 < line.size(); ++i) {
                    areas.push_back(space::grownByDisc(Shape::polygon({line[i], line[i + 1]}), clearance));
                }
            }
            if (!terrain->field().empty()) {
                areas.push_back(space::outsideOf(terrain->field(), clearance));
            }
            ofTerrain_ = std::move(areas);
            terrain_ = terrain;
        }
        return ofTerrain_;
    }

    Route like_;
    std::shared_ptr<const Terrain> terrain_;
    std::vector<AreaPtr> ofTerrain_;
    std::vector<std::pair<ZonePtr, AreaPtr>> zones_; ///< By slot.
    std::vector<AreaPtr> areas_;
    Box field_;
    double tileSize_ = 0;
    std::optional<FreeSpace> space_;
};

RouteSolver::RouteSolver() = default;
RouteSolver::RouteSolver(RouteSolver&& other) noexcept = default;
RouteSolver& RouteSolver::operator=(RouteSolver&& other) noexcept = default;
RouteSolver::~RouteSolver() = default;

void RouteSolver::keepOnlyFor(std::span<const Route> routes) {
    std::erase_if(walls_, [&](const Walls& walls) {
        return std::ranges::none_of(routes, [&](const Route& route) { return haveSameWalls(route, walls.like()); });
    });
}

RouteAnswer RouteSolver::answer(const LevelIndex& index, const Route& route,
                                const std::shared_ptr<const Terrain>& terrain, bool wantsPath) {
    using Outcome = RouteAnswer::Outcome;
    const Level& level = index.level();
    RouteAnswer answer;
    Box wanted = Box::spanning(route.start, route.goal);
    std::vector<Slot> gates;
    for (const std::string& id : route.mustCross) {
        if (const std::optional<Slot> gate = level.zones.find(id);
            gate && index.isUsable(*gate) && std::ranges::find(gates, *gate) == gates.end()) {
            gates.push_back(*gate);
            wanted.include(index.bounds(*gate));
        }
    }
    if (route.mustReachAll) {
        level.zones.forEach([&](Slot slot, const Zone&) { wanted.include(index.bounds(slot)); });
    }

    // They are out of the list meanwhile, so a failure frees their memory.
    const auto kept = std::ranges::find_if(walls_, [&](const Walls& one) { return haveSameWalls(route, one.like()); });
    Walls updated = kept == walls_.end() ? Walls(route) : std::move(*kept);
    constexpr std::size_t mostKept = 4;
    if (kept != walls_.end() || walls_.size() == mostKept) {
        walls_.erase(kept == walls_.end() ? walls_.begin() : kept);
    }
    updated.update(index, terrain, wanted);
    const Walls& walls = walls_.emplace_back(std::move(updated));

    const FreeSpace& free = walls.space();
    const std::optional<space::Location> start = free.locate(route.start);
    if (!start) {
        answer.outcome = Outcome::StartInWall;
        answer.wall = wallTouchedAt(index, route, route.start);
        return answer;
    }
    const space::Region region = free.regionOf(start->cell);
    if (route.mustReachAll) {
        answer.unreachable = zonesOutOfReach(index, route, free, region);
    }
    const std::optional<space::Location> goal = free.locate(route.goal);
    if (!goal || free.regionOf(goal->cell) != region) {
        answer.wall = wallTouchedAt(index, route, route.goal);
        answer.outcome = answer.wall || !goal ? Outcome::GoalInWall : Outcome::CutOff;
        if (answer.outcome == Outcome::CutOff) {
            answer.limits = free.limitsOf(region);
            answer.path = pathBetween(free, *start, nearestWithin(free, *start, route.goal));
        }
        return answer;
    }
    if (wantsPath) {
        answer.path = pathBetween(free, *start, *goal);
    }
    for (const Slot gate : gates) {
        if (!isOnFloor(level.settings, level.zones[gate].layer, route.floor)) {
            answer.bypasses.push_back({gate, pathBetween(free, *start, *goal)});
            continue;
        }
        const FreeSpace rest = walls.spaceWithout(level.zones[gate].shape);
        const std::optional<space::Location> from = rest.locate(route.start);
        const std::optional<space::Location> to = rest.locate(route.goal);
        if (from && to && rest.regionOf(from->cell) == rest.regionOf(to->cell)) {
            answer.bypasses.push_back({gate, pathBetween(rest, *from, *to)});
        } else {
            answer.confirmed.push_back(gate);
        }
    }
    return answer;
}

RouteAnswer answerRoute(const LevelIndex& index, const Route& route, const Progress& progress, const Terrain& terrain) {
    const ProgressScope scope(progress);
    return RouteSolver().answer(index, route, {std::shared_ptr<const Terrain>(), &terrain}, true);
}

bool isOnFloor(const Settings& settings, const std::string& layer, int floor) {
    if (!settings.map || std::ranges::count(settings.map->seen.layers, layer, &SeenLayer::into) == 0) {
        return true;
    }
    return floorOfLayer(settings, layer) == floor ||
           std::ranges::count(settings.map->seen.facts.levels, floor, &MapFact::floor) == 0;
}

} // namespace zonesmith
