#include "zonesmith/authoring/edits/vertex_move.h"

#include "zonesmith/authoring/edits/transform_edits.h"

#include <set>

namespace zonesmith::edits {
namespace {

/// `vertices`, and every vertex whose coordinate on `axis` is tied to one of theirs.
std::set<VertexRef> tiedOn(Axis axis, const LevelIndex& index, std::span<const VertexRef> vertices, bool keepSeams) {
    const Level& level = index.level();
    std::set<VertexRef> tied(vertices.begin(), vertices.end());
    std::vector<VertexRef> open(vertices.begin(), vertices.end());
    const auto tie = [&](VertexRef vertex) {
        if (tied.insert(vertex).second) {
            open.push_back(vertex);
        }
    };
    while (!open.empty()) {
        const VertexRef vertex = open.back();
        open.pop_back();
        const Shape& shape = level.zones[vertex.zone].shape;
        if (shape.kind == ShapeKind::Rect) {
            tie({vertex.zone, axis == Axis::X ? 3 - vertex.number : vertex.number ^ 1U});
        }
        const Vec2 at = shape.vertex(vertex.number);
        for (const Slot other : keepSeams ? index.zonesNear({at, at}) : std::vector<Slot>()) {
            if (other == vertex.zone || !level.settings.isEditable(level.zones[other].layer)) {
                continue;
            }
            forEachEdge(level.zones[other].shape, [&](std::size_t number, const Segment& edge) {
                if (edge.from == at) {
                    tie({other, number});
                }
            });
        }
    }
    return tied;
}

} // namespace

VertexMove::VertexMove(const LevelIndex& index, std::span<const VertexRef> vertices, bool keepSeams)
    : precision_(index.level().settings.precision) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        for (const VertexRef vertex : tiedOn(axis, index, vertices, keepSeams)) {
            Moved& moved = zones_[vertex.zone];
            moved.zone = index.level().zones.share(vertex.zone);
            moved.wasConvex = index.verdict(vertex.zone) == Verdict::Convex;
            (axis == Axis::X ? moved.alongX : moved.alongY).push_back(vertex.number);
        }
    }
}

Shape VertexMove::shapeAfter(const Moved& moved, Vec2 from, Vec2 to) const {
    const Transform how{.from = from, .to = to};
    Shape shape = moved.zone->shape;
    const auto shift = [&](const std::vector<std::size_t>& numbers, double Vec2::* coordinate) {
        for (const std::size_t number : numbers) {
            const RingPlace place = placeOfVertex(shape, number);
            Vec2& vertex = shape.ring(place.ring)[place.index];
            vertex.*coordinate = how.map(vertex, precision_).*coordinate;
        }
    };
    shift(moved.alongX, &Vec2::x);
    shift(moved.alongY, &Vec2::y);
    return shape.kind == ShapeKind::Rect ? Shape::rect(Box::spanning(shape.outline[0], shape.outline[2])) : shape;
}

void VertexMove::apply(Edit& edit, Vec2 from, Vec2 to) const {
    for (const auto& [slot, moved] : zones_) {
        edit.zones.modify(slot).shape = shapeAfter(moved, from, to);
    }
}

Vec2 VertexMove::lastConvex(Vec2 from, Vec2 allowed, Vec2 wanted) const {
    const auto staysConvex = [&](Vec2 to) {
        return std::ranges::all_of(zones_, [&](const auto& entry) {
            return !entry.second.wasConvex || judgeShape(shapeAfter(entry.second, from, to)).verdict == Verdict::Convex;
        });
    };
    if (staysConvex(wanted)) {
        return wanted;
    }
    constexpr int halvings = 48;
    for (int i = 0; i < halvings && distance(allowed, wanted) > precision_; ++i) {
        const Vec2 middle = roundTo(precision_, midpoint(allowed, wanted));
        (staysConvex(middle) ? allowed : wanted) = middle;
    }
    return allowed;
}

} // namespace zonesmith::edits
