#include "walker.h"

#include "../run.h"

namespace zonesmith::play {
namespace {

/// How far a body may sink into a wall by rounding, and how far from one it stops.
constexpr double give = 5e-6;

} // namespace

std::vector<Walker::Passage> Walker::passagesOf(Vec2 from, Vec2 move) const {
    std::vector<std::uint32_t> near;
    const Box swept = Box::spanning(from, from + move);
    floor_->tree().search([&](const Box& box) { return box.intersects(swept); },
                          [&](const BoxTree::Item& item) { near.push_back(item.number); });
    std::ranges::sort(near);
    std::vector<Passage> passages;
    for (const std::uint32_t number : near) {
        const space::Area& area = *floor_->areas()[number];
        const Ring& ring = area.rings.front();
        Passage passage{-1, 2, area.label};
        for (std::size_t i = 0; i < ring.size() && passage.from <= passage.to; ++i) {
            const Segment edge{ring[i], ring[(i + 1) % ring.size()]};
            const Vec2 along = edge.to - edge.from;
            const double depth =
                cross(along, from - edge.from) - (area.label == space::wall ? give * length(along) : 0);
            const double rate = cross(along, move);
            if (rate > 0 && -depth / rate > passage.from) {
                passage.from = -depth / rate;
                passage.edge = edge;
            } else if (rate < 0) {
                passage.to = std::min(passage.to, -depth / rate);
            } else if (rate == 0 && depth < 0) {
                passage.to = -2;
            }
        }
        if (passage.from <= passage.to && passage.from <= 1 && passage.to >= 0) {
            passages.push_back(passage);
        }
    }
    return passages;
}

void Walker::arrive(ArrivalId arrival, Senses& senses) {
    floor_ = &floors_->of(world_->stageOf(world_->arrivals()[arrival].level));
    at_ = floor_->placeOf(arrival);
    std::vector<TriggerId> around;
    for (const Passage& passage : passagesOf(at_, {})) {
        around.push_back(passage.label);
    }
    sortAndDropRepeats(around);
    if (!around.empty() && around.back() == space::wall) {
        senses.lose(true);
    } else {
        senses.pass(around, around, true);
    }
}

std::optional<std::pair<Vec2, Segment>> Walker::go(Vec2 move, Senses& senses) {
    const Vec2 from = at_;
    const std::vector<Passage> passages = passagesOf(from, move);
    std::vector<double> moments{0, 1};
    for (const Passage& passage : passages) {
        moments.insert(moments.end(), {std::max(passage.from, 0.0), std::min(passage.to, 1.0)});
    }
    std::ranges::sort(moments);
    // Edges that coincide are passed at once.
    const double instant = 1e-9 / length(move);
    for (std::size_t i = 0; i + 1 < moments.size(); ++i) {
        if (moments[i + 1] - moments[i] <= instant) {
            continue;
        }
        const double middle = (moments[i] + moments[i + 1]) / 2;
        std::vector<TriggerId> around;
        for (const Passage& passage : passages) {
            if (middle < passage.from || passage.to < middle) {
                continue;
            }
            if (passage.label == space::wall ||
                (world_->triggers()[passage.label].isInsideOfGate && senses.blocks(passage.label - 1))) {
                const Vec2 along = passage.edge.to - passage.edge.from;
                const Vec2 outwards = along == Vec2() ? along : Vec2{along.y, -along.x} / length(along);
                at_ = from + move * moments[i] + outwards * (passage.label == space::wall ? 2 * give : give);
                return std::pair{move * (1 - moments[i]), passage.edge};
            }
            around.push_back(passage.label);
        }
        sortAndDropRepeats(around);
        std::vector<TriggerId> swept;
        std::ranges::set_union(around, senses.around(), std::back_inserter(swept));
        if (!senses.pass(swept, around, false)) {
            at_ = from + move * std::min(middle, moments[i] + 1e-3 / length(move));
            return std::nullopt;
        }
    }
    at_ = from + move;
    return std::nullopt;
}

Vec2 Walker::slideAlong(const Segment& edge, Vec2 rest, Senses& senses) const {
    if (edge.from == edge.to) {
        return {};
    }
    const Vec2 along = (edge.to - edge.from) / distance(edge.from, edge.to);
    const Vec2 inwards{-along.y, along.x};
    const Vec2 slide = along * dot(rest, along);
    // No hand could steer into a gap that the body just fits, so it is led round a corner that is near.
    const Vec2 half = halfOf(world_->player());
    for (const auto& [corner, sign] : {std::pair{edge.from, -1.0}, std::pair{edge.to, 1.0}}) {
        const double away = dot(corner - at_, along) * sign + 2 * give;
        const double onwards = dot(slide, along) * sign;
        const auto isInTheWay = [&](const Passage& one) {
            return one.label == space::wall ||
                   (world_->triggers()[one.label].isInsideOfGate && senses.blocks(one.label - 1));
        };
        if (onwards >= 0 && away <= std::max(onwards, std::min(half.x, half.y) / 2) &&
            std::ranges::none_of(passagesOf(at_ + along * (away * sign), inwards * 0.01), isInTheWay)) {
            return along * (std::min(away, length(rest)) * sign);
        }
    }
    return slide;
}

void Walker::tick(const Input& input, Senses& senses) {
    Vec2 move = input.stick * (stride() / std::max(1.0, length(input.stick)));
    constexpr int mostSlides = 2;
    for (int slides = 0; slides <= mostSlides && length(move) > 0; ++slides) {
        const auto stopped = go(move, senses);
        move = stopped ? slideAlong(stopped->second, stopped->first, senses) : Vec2();
    }
}

std::uint32_t Walker::restingPlace() const {
    const space::FreeSpace& free = floor_->regions().space;
    const std::optional<space::Location> location = free.locate(at_);
    return location ? free.regionOf(location->cell) : none;
}

void Walker::follow(std::span<const Step* const> steps, Run& run) {
    const Floor::Regions& regions = floor_->regions();
    const space::FreeSpace& free = regions.space;
    std::optional<space::Location> here = free.locate(at_);
    if (!here) {
        return;
    }
    std::vector<space::CellRef> corridor{here->cell};
    for (const Step* step : steps) {
        if (step->from.kind != Place::Kind::Rest) {
            continue;
        }
        const auto& exits = regions.exits[free.regionOf(here->cell)];
        const auto exit = exits.find(static_cast<space::Region>(step->via));
        if (exit == exits.end()) {
            return;
        }
        const auto middleOf = [&](const space::Threshold& one) {
            const Segment side = free.sideBetween(one.from, one.to);
            return midpoint(side.from, side.to);
        };
        // A wide one is safe from rounding.
        const space::Threshold nearest = std::ranges::min(exit->second, {}, [&](const space::Threshold& one) {
            const Segment side = free.sideBetween(one.from, one.to);
            return distance(here->at, nearestOn(side, here->at)) + 1 / distance(side.from, side.to);
        });
        const std::vector<space::CellRef> cells = free.corridor(*here, {nearest.from, middleOf(nearest)});
        corridor.insert(corridor.end(), cells.begin() + 1, cells.end());
        corridor.push_back(nearest.to);
        const Vec2 inwards = free[nearest.to].center() - middleOf(nearest);
        here = {nearest.to, middleOf(nearest) + inwards * std::min(1.0, stride() / 2 / length(inwards))};
    }
    for (const Vec2 corner : free.pathThrough(corridor, at_, here->at)) {
        const double ticks = std::ceil(distance(at_, corner) / stride());
        const Input input{(corner - at_) / (ticks * stride())};
        for (std::uint32_t tick = 0; tick < ticks && run.goesOn() && !run.isInTransit(); ++tick) {
            run.tick(input);
        }
    }
}

} // namespace zonesmith::play
