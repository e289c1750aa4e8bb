#include "zonesmith/routes/solids.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/routes/walks.h"

#include <algorithm>
#include <cmath>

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

/// All that the body's box covers on the move, less the skin.
geos::Geometry areaSweptByBox(const Segment& move, Vec2 half) {
    const Vec2 way = move.to - move.from;
    const auto reach = [](double size, double towards) {
        return std::copysign(std::max(size - solidSkin, solidSkin / 4), towards);
    };
    const Vec2 ahead{reach(half.x, way.x), reach(half.y, way.y)};
    const Vec2 aside{ahead.x, -ahead.y};
    return geos::Geometry::area(Shape::polygon(
        {move.from - ahead, move.from + aside, move.to + aside, move.to + ahead, move.to - aside, move.from - aside}));
}

} // namespace

bool Solids::block(const Segment& move, const BodyShape& body) const {
    const Box around = boundsOfSweep(move, body).grown(1);
    const auto swept = [&] { return body.isRound() ? geos::Geometry::line(move) : areaSweptByBox(move, body.half); };
    const auto meets = [&](Vec2 from, Vec2 to) {
        if (body.isRound()) {
            return runsInto({from, to}, move, body.radius);
        }
        const geos::Geometry wall = geos::Geometry::line({from, to});
        return geos::Prepared(wall).isWithin(body.radius, swept());
    };
    const auto isActive = [this](const Zone& zone) {
        return !state_ || state_->isActive(logicFrom(resolvedLogic(index_->level().settings, zone)));
    };
    for (const std::vector<Vec2>& line : terrain_->piecesIn(around, TerrainKind::Solid).lines) {
        if (std::ranges::adjacent_find(line, meets) != line.end()) {
            return true;
        }
    }
    std::vector<Shape> walls = terrain_->wallsIn(around);
    for (const Slot slot : index_->zonesNear(around)) {
        if (const Zone& zone = index_->level().zones[slot]; zone.terrain == TerrainKind::Solid &&
                                                            index_->isUsable(slot) && isActive(zone) &&
                                                            !index_->isClearOf(slot, around)) {
            walls.push_back(coveringPolygonOf(zone.shape));
        }
    }
    if (walls.empty()) {
        return false;
    }
    const geos::Geometry cores = shaping::unionOfAreas(walls).grown(-solidSkin);
    return cores.size() > 0 && geos::Prepared(cores).isWithin(body.radius, swept());
}

Vec2 Solids::slide(const Segment& move, const BodyShape& body) const {
    if (!block(move, body) || block({move.from, move.from}, body)) {
        return move.to;
    }
    Vec2 at = move.from;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        constexpr int halvings = 5;
        const double stride = move.to.*axis - move.from.*axis;
        for (int tried = 0; tried < halvings; ++tried) {
            Vec2 next = at;
            next.*axis += std::ldexp(stride, -tried);
            if (!block({at, next}, body)) {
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
