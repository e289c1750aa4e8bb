#include "zonesmith/routes/solids.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {
namespace {

/// An overlap no deeper than this is rounding.
constexpr double solidSkin = 0.01;

bool runsInto(const Segment& wall, const Segment& move, double radius) {
    const auto straddles = [](const Segment& a, const Segment& b) {
        return orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) < 0;
    };
    const auto isNear = [&](const Segment& line, Vec2 point) {
        return distance(nearestOn(line, point), point) < radius - solidSkin;
    };
    return (straddles(wall, move) && straddles(move, wall)) || isNear(wall, move.from) || isNear(wall, move.to) ||
           isNear(move, wall.from) || isNear(move, wall.to);
}

} // namespace

bool Solids::block(const Segment& move, double radius) const {
    const Box around = Box::spanning(move.from, move.to).grown(radius + 1);
    for (const std::vector<Vec2>& line : terrain_->piecesIn(around, TerrainKind::Solid).lines) {
        if (std::ranges::adjacent_find(line, [&](Vec2 from, Vec2 to) { return runsInto({from, to}, move, radius); }) !=
            line.end()) {
            return true;
        }
    }
    std::vector<Shape> walls = terrain_->wallsIn(around);
    for (const Slot slot : index_->zonesNear(around)) {
        if (const Zone& zone = index_->level().zones[slot];
            zone.terrain == TerrainKind::Solid && index_->isUsable(slot) && !index_->isClearOf(slot, around)) {
            walls.push_back(coveringPolygonOf(zone.shape));
        }
    }
    if (walls.empty()) {
        return false;
    }
    const geos::Geometry cores = shaping::unionOfAreas(walls).grown(-solidSkin);
    return cores.size() > 0 && geos::Prepared(cores).isWithin(radius, geos::Geometry::line(move));
}

Vec2 Solids::slide(const Segment& move, double radius) const {
    if (!block(move, radius) || block({move.from, move.from}, radius)) {
        return move.to;
    }
    Vec2 at = move.from;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        constexpr int halvings = 5;
        const double stride = move.to.*axis - move.from.*axis;
        for (int tried = 0; tried < halvings; ++tried) {
            Vec2 next = at;
            next.*axis += std::ldexp(stride, -tried);
            if (!block({at, next}, radius)) {
                at = next;
                if (tried == 0) {
                    break;
                }
            }
        }
    }
    return at;
}

} // namespace zonesmith
