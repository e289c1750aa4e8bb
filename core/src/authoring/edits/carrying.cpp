#include "zonesmith/authoring/edits/carrying.h"

#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/origin.h"

namespace zonesmith::edits {
namespace {

constexpr double shortPrecision = 1e-6;

void carryOrigin(Object& origin, Vec2 by) {
    if (Value* at = origin.find("at"); at && at->items().size() == 2) {
        const Vec2 next = carried(Vec2{at->items()[0].number(), at->items()[1].number()}, by);
        *at = Array{next.x, next.y};
    }
    moveOverruledShape(origin, by);
}

} // namespace

Vec2 carried(Vec2 point, Vec2 by) {
    const auto add = [](double value, double step) {
        const bool isShort = roundTo(shortPrecision, value) == value;
        return step == 0 ? value : roundTo(isShort ? shortPrecision : 0, value + step);
    };
    return {add(point.x, by.x), add(point.y, by.y)};
}

Shape carried(Shape shape, Vec2 by) {
    if (shape.kind == ShapeKind::Circle) {
        shape.center = carried(shape.center, by);
    }
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        for (Vec2& vertex : shape.ring(r)) {
            vertex = carried(vertex, by);
        }
    }
    return shape;
}

void carry(Zone& zone, Vec2 by) {
    zone.shape = carried(std::move(zone.shape), by);
    carryOrigin(zone.origin, by);
}

void carry(Probe& probe, Vec2 by) {
    probe.at = carried(probe.at, by);
    carryOrigin(probe.origin, by);
}

void carry(Settings& settings, const std::function<Vec2(Vec2)>& moveAt) {
    const auto carryPoint = [&](Vec2& point) { point = carried(point, moveAt(point)); };
    for (Walk& walk : settings.walks) {
        std::ranges::for_each(walk.path, carryPoint);
    }
    for (Route& route : settings.rules.routes) {
        carryPoint(route.start);
        carryPoint(route.goal);
    }
    if (settings.backdrop) {
        carryPoint(settings.backdrop->position);
    }
}

void carryArrivals(Edit& edit, const std::function<Vec2(Vec2)>& moveAt) {
    edit.zones.forEach([&](Slot slot, const Zone& zone) {
        if (zone.door && zone.door->at && staysInLevel(*zone.door, edit.currentSettings())) {
            const Vec2 at = *zone.door->at;
            edit.zones.modify(slot).door->at = carried(at, moveAt(at));
        }
    });
}

void FrameMoves::add(const Box& box, Vec2 by) {
    index_.put(static_cast<std::uint32_t>(boxes_.size()), box);
    boxes_.push_back(box);
    moves_.emplace_back();
    setMove(moves_.size() - 1, by);
}

void FrameMoves::setMove(std::size_t frame, Vec2 by) {
    moves_[frame] = by;
    any_ = any_ || by != Vec2{};
}

std::vector<std::uint32_t> FrameMoves::around(Vec2 place) const {
    if (boxes_.size() <= 1) {
        return std::vector<std::uint32_t>(boxes_.size());
    }
    std::vector<std::uint32_t> holding = index_.find({place, place});
    // As with cells, the line between two neighbours belongs to the one on its right, or below it.
    std::erase_if(holding, [&](std::uint32_t i) { return place.x == boxes_[i].max.x || place.y == boxes_[i].max.y; });
    if (holding.empty()) {
        const auto nearest = std::ranges::min_element(boxes_, {}, [&](const Box& box) {
            return length({std::max({box.min.x - place.x, 0.0, place.x - box.max.x}),
                           std::max({box.min.y - place.y, 0.0, place.y - box.max.y})});
        });
        holding.push_back(static_cast<std::uint32_t>(nearest - boxes_.begin()));
    }
    return holding;
}

std::optional<Vec2> FrameMoves::at(Vec2 place) const {
    const std::vector<std::uint32_t> found = any_ ? around(place) : std::vector<std::uint32_t>();
    const Vec2 first = found.empty() ? Vec2{} : moves_[found.front()];
    const bool agree = std::ranges::all_of(found, [&](std::uint32_t i) { return moves_[i] == first; });
    return agree ? std::optional(first) : std::nullopt;
}

} // namespace zonesmith::edits
