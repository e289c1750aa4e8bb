#include "loose_seam.h"
#include "overlap.h"
#include "soundness.h"
#include "stretches.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/checks/problem_kinds.h"

#include <array>
#include <set>

// Several welds are tried on a copy of the neighbourhood, and the one that harms least is kept.

namespace zonesmith::checks {
namespace {

/// Moves the ends of the mover's loose edges to the lines of the edges that they face.
Shape withEdgesAligned(const Shape& mover, const Shape& anchor, const Settings& settings, bool joinsCorners) {
    const double reach = 2 * settings.rules.seamWidth;
    // For each end of each loose edge, the nearest edge that faces it.
    std::map<std::pair<std::size_t, bool>, std::size_t> targets;
    for (const Stretch& stretch : looseStretches(mover, anchor, settings)) {
        targets.try_emplace({stretch.edgeOfA, false}, stretch.edgeOfB);
        targets[{stretch.edgeOfA, true}] = stretch.edgeOfB;
    }
    Shape moved = mover;
    for (const auto& [end, faced] : targets) {
        const RingPlace place = placeOfVertex(mover, end.first);
        Ring& ring = moved.ring(place.ring);
        const std::size_t index = (place.index + (end.second ? 1 : 0)) % ring.size();
        const Vec2 vertex = ring[index];
        const Segment line = anchor.edge(faced);
        const Vec2 along = line.to - line.from;
        const double offset = cross(along, line.from - vertex);
        // Sliding along the vertex's other edge keeps that edge's own seam closed.
        const Vec2 rail = ring[(index + (end.second ? 1 : ring.size() - 1)) % ring.size()] - vertex;
        const bool slides = std::abs(offset) * length(rail) < reach * std::abs(cross(along, rail));
        const Vec2 way = slides ? rail : Vec2{-along.y, along.x};
        Vec2 goal = roundTo(settings.precision, vertex + way * (offset / cross(along, way)));
        // An imported edge need not lie on the level's precision.
        goal.x = along.x == 0 ? line.from.x : way.x == 0 ? vertex.x : goal.x;
        goal.y = along.y == 0 ? line.from.y : way.y == 0 ? vertex.y : goal.y;
        for (const Vec2 corner : {line.from, line.to}) {
            if (distance(corner, goal) <= (joinsCorners ? settings.rules.seamWidth : roundingSlack(settings))) {
                goal = corner;
            }
        }
        if (distance(goal, vertex) <= reach) {
            ring[index] = goal;
        }
    }
    if (moved.kind == ShapeKind::Rect && moved != Shape::rect(boundsOf(moved))) {
        moved.kind = ShapeKind::Polygon;
    }
    return moved;
}

/// Gives the mover the gap and takes the overlap from it, with as many new vertices as that needs.
Shape withSeamTraced(const Shape& mover, const Shape& anchor, const Settings& settings) {
    std::vector<Shape> parts = gapsAlong(looseStretches(mover, anchor, settings));
    parts.push_back(mover);
    try {
        const geos::Geometry whole = shaping::unionOfAreas(shaping::welded(std::move(parts), settings.precision));
        const std::vector<Shape> pieces = shaping::finished(whole.minus(geos::Geometry::area(anchor)).polygons(),
                                                            std::array{mover, anchor}, settings.precision);
        const bool isCutInTwo = pieces.size() > 1 && isWiderThan(pieces[1], settings.rules.seamWidth);
        return pieces.empty() || isCutInTwo ? mover : pieces.front();
    } catch (const geos::Error&) {
        return mover;
    }
}

/// The problem's two zones in slots 0 and 1, then the zones of their layer around them.
Level neighbourhoodOf(const Edit& edit, Slot a, Slot b) {
    const Settings& settings = edit.level().settings;
    Level nearby;
    nearby.settings.precision = settings.precision;
    nearby.settings.rules.seamWidth = settings.rules.seamWidth;
    for (const LayerRule& rule : settings.rules.layers) {
        nearby.settings.rules.layers.push_back(
            {.layer = rule.layer, .mustNotOverlap = rule.mustNotOverlap, .oneMustWin = rule.oneMustWin});
    }
    nearby.zones.append(edit.zones[a]);
    nearby.zones.append(edit.zones[b]);
    Box area = boundsOf(edit.zones[a].shape);
    area.include(boundsOf(edit.zones[b].shape));
    area = area.grown(3 * settings.rules.seamWidth);
    edit.level().zones.forEach([&](Slot slot, const Zone& zone) {
        if (slot != a && slot != b && zone.layer == edit.zones[a].layer &&
            area.intersects(boundsOf(zone.shape).grown(settings.rules.seamWidth)) && edit.zones.has(slot)) {
            nearby.zones.append(edit.zones[slot]);
        }
    });
    return nearby;
}

using FaultSet = std::set<std::pair<const ProblemKind*, std::vector<Slot>>>;

FaultSet faultsAmong(const Level& nearby) {
    const LevelIndex index(nearby);
    FaultSet faults;
    for (const Problem& problem : LevelChecker(index).problems()) {
        faults.emplace(problem.kind, problem.zones);
    }
    return faults;
}

/// None for a weld that leaves the seam loose or the shape faulty. May mark `welded` as split.
std::optional<int> harmOfWeld(Level nearby, const FaultSet& before, Slot mover, Shape& welded) {
    const Shape old = nearby.zones[mover].shape;
    const double precision = nearby.settings.precision;
    const Convexity found = judgeShape(welded);
    if (!found.isUsable()) {
        return std::nullopt;
    }
    if (!isSound(welded, found.verdict, precision) && isSound(old, judgeShape(old).verdict, precision)) {
        welded.split = true;
    }
    Edit edit(nearby);
    edit.zones.modify(mover).shape = welded;
    edit.finish().applyTo(nearby);
    int harm = (welded.kind != old.kind ? 1 : 0) + (welded.split && !old.split ? 2 : 0);
    for (const auto& fault : faultsAmong(nearby)) {
        if (fault.second == std::vector<Slot>{0, 1} &&
            (fault.first == &kinds::gap || fault.first == &kinds::sliverOverlap)) {
            return std::nullopt;
        }
        harm += before.contains(fault) ? 0 : 4;
    }
    return harm;
}

} // namespace

void applyWeld(Edit& edit, const Problem& problem) {
    const auto isThere = [&](Slot zone) {
        return edit.zones.has(zone) && judgeShape(edit.zones[zone].shape).isUsable();
    };
    if (!std::ranges::all_of(problem.zones, isThere)) {
        return;
    }
    const Level nearby = neighbourhoodOf(edit, problem.zones[0], problem.zones[1]);
    const FaultSet before = faultsAmong(nearby);
    if (!before.contains({&kinds::gap, {0, 1}}) && !before.contains({&kinds::sliverOverlap, {0, 1}})) {
        return;
    }
    enum class Way : std::uint8_t { Align, JoinCorners, Trace };
    std::optional<std::pair<Slot, Shape>> best;
    int leastHarm = std::numeric_limits<int>::max();
    for (const Way way : {Way::Align, Way::JoinCorners, Way::Trace}) {
        // The later zone was most likely drawn against the earlier one.
        for (const Slot mover : {Slot{1}, Slot{0}}) {
            if (leastHarm == 0) {
                break;
            }
            const Shape& shape = nearby.zones[mover].shape;
            const Shape& anchor = nearby.zones[1 - mover].shape;
            Shape welded = way == Way::Trace ? withSeamTraced(shape, anchor, nearby.settings)
                                             : withEdgesAligned(shape, anchor, nearby.settings, way != Way::Align);
            if (const auto harm = harmOfWeld(nearby, before, mover, welded); harm && *harm < leastHarm) {
                leastHarm = *harm;
                best = {problem.zones[mover], std::move(welded)};
            }
        }
    }
    if (best) {
        edit.zones.modify(best->first).shape = std::move(best->second);
    }
}

} // namespace zonesmith::checks
