#include "course.h"

#include "../stage.h"

namespace zonesmith::play {

Unit Ledge::firstDownTo(Unit y) const {
    const Unit x = firstPast(from, to, y - 1) - (downhill > 0 ? 0 : 1);
    return std::clamp(x, xs.low, xs.high);
}

Course::Course(const World& world, StageId stage) : world_(&world), physics_(world.player(), world.tickRate()) {
    const std::vector<Fixture> fixtures = fixturesOf(world, stage);
    addPieces(fixtures);
    addLedges();

    // What it could still climb is generously allowed for.
    const double climb = (physics_.airJumps + 2) * inPixels(physics_.jumpHeight) + 2 * world.player().height +
                         inPixels(physics_.dash) * physics_.dashTicks;
    depths_ = inUnits(extentOf(world, stage, fixtures).max.y + std::min(climb, maxCoordinate) + 1);

    Nearby nearby;
    for (ArrivalId arrival = 0; arrival < world.arrivals().size(); ++arrival) {
        if (const Arrival& own = world.arrivals()[arrival]; own.at && world.stageOf(own.level) == stage) {
            const Vec2 at = play::placeOf(world, arrival, fixtures);
            Point& point = arrivals_[arrival] = {inUnits(at.x), inUnits(at.y)};
            // Rounding may have put a body that touches a wall into it.
            constexpr Unit nudge = 8;
            gather(Span::at(point.x).grown(nudge), Span::at(point.y).grown(nudge), nearby);
            for (const Point by : std::initializer_list<Point>{
                     {0, 0}, {0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {0, -nudge}}) {
                if (!isBlocked({point.x + by.x, point.y + by.y}, nearby, nullptr)) {
                    point = {point.x + by.x, point.y + by.y};
                    break;
                }
            }
        }
    }
}

void Course::addPieces(std::span<const Fixture> fixtures) {
    using Use = Fixture::Use;
    const Point half = physics_.half;
    const Point within{half.x - 1, half.y - 1};
    for (const Fixture& fixture : fixtures) {
        if (fixture.use == Use::Ladder) {
            pieces_.emplace_back(Shape::rect(boundsOf(fixture.outline)).outline, Point{within.x, half.y}, fixture.use,
                                 fixture.trigger);
        } else {
            pieces_.emplace_back(fixture.outline, fixture.use == Use::Sensor ? half : within, fixture.use,
                                 fixture.trigger);
        }
        if (fixture.use == Use::Solid && fixture.trigger != none) {
            pieces_.emplace_back(fixture.outline, within, Use::Sensor, fixture.trigger + 1);
        }
    }
}

void Course::gather(Span xs, Span ys, Nearby& nearby) const {
    nearby.xs = xs;
    nearby.ys = ys;
    nearby.solids.clear();
    nearby.sensors.clear();
    nearby.ladders.clear();
    nearby.ledges.clear();
    nearby.numbers.clear();
    const Box area{{static_cast<double>(xs.low), static_cast<double>(ys.low)},
                   {static_cast<double>(xs.high), static_cast<double>(ys.high)}};
    tree_->search([&](const Box& box) { return box.intersects(area); },
                  [&](const BoxTree::Item& item) { nearby.numbers.push_back(item.number); });
    // The tree's order may differ between standard libraries.
    std::ranges::sort(nearby.numbers);
    for (const std::uint32_t number : nearby.numbers) {
        if (number >= pieces_.size()) {
            nearby.ledges.push_back(static_cast<LedgeId>(number - pieces_.size()));
            continue;
        }
        switch (const Piece& piece = pieces_[number]; piece.use) {
        case Fixture::Use::Solid: nearby.solids.push_back(&piece); break;
        case Fixture::Use::Sensor: nearby.sensors.push_back(&piece); break;
        case Fixture::Use::Ladder: nearby.ladders.push_back(&piece); break;
        case Fixture::Use::OneWay: break;
        }
    }
}

bool Course::isBlocked(Point point, const Nearby& nearby, Senses* senses) {
    return std::ranges::any_of(nearby.solids, [&](const Piece* solid) {
        return solid->contains(point) && (senses ? senses->blocks(solid->trigger) : solid->trigger == none);
    });
}

bool Course::isOpen(LedgeId id, Senses& senses) const {
    const Ledge& ledge = ledges_[id];
    const bool isSupported = ledge.isOneWay ? senses.isThere(ledge.support) : senses.blocks(ledge.support);
    return isSupported && std::ranges::none_of(ledge.around, [&](TriggerId trigger) {
               return world_->triggers()[trigger].isInsideOfGate && senses.blocks(trigger - 1);
           });
}

std::optional<Footing> Course::stepOff(LedgeId id, int direction, const Nearby& nearby, Senses& senses) const {
    const Ledge& ledge = ledges_[id];
    for (const auto& [next, x] : ledge.end(direction).next) {
        if (ledges_[next].downhill == 0 && isOpen(next, senses)) {
            return Footing{ledges_[next].pointAt(x), next};
        }
    }
    const Point end = ledge.pointAt(ledge.xs.end(direction));
    const Point beyond{end.x + direction, end.y};
    return isBlocked(beyond, nearby, &senses) ? std::nullopt : std::optional(Footing{beyond});
}

Footing Course::slideOff(LedgeId id, const Nearby& nearby, Senses& senses) const {
    const Ledge& ledge = ledges_[id];
    const Ledge::End& beyond = ledge.end(ledge.downhill);
    for (const auto& [next, x] : beyond.next) {
        if (ledges_[next].downhill != -ledge.downhill && isOpen(next, senses)) {
            return {ledges_[next].pointAt(x), ledges_[next].downhill == 0 ? next : none};
        }
    }
    const Point end = ledge.pointAt(ledge.xs.end(ledge.downhill));
    const Point below{end.x + ledge.downhill, end.y + 1};
    return beyond.isCleft || isBlocked(below, nearby, &senses) ? Footing{end, ledge.foot} : Footing{below};
}

} // namespace zonesmith::play
