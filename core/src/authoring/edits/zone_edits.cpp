#include "zonesmith/authoring/edits/zone_edits.h"

#include "zonesmith/authoring/edits/removal.h"

#include <unordered_set>

namespace zonesmith::edits {

void removeZones(Edit& edit, std::span<const Slot> zones) { removeItems(edit, zones, {}); }

void moveVertex(Shape& shape, std::size_t number, Vec2 to) {
    if (shape.kind == ShapeKind::Rect) {
        shape = Shape::rect(Box::spanning(shape.outline[(number + 2) % 4], to));
        return;
    }
    const RingPlace place = placeOfVertex(shape, number);
    shape.ring(place.ring)[place.index] = to;
}

void insertVertex(Shape& shape, std::size_t after, Vec2 at) {
    const RingPlace place = placeOfVertex(shape, after);
    Ring& ring = shape.ring(place.ring);
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(place.index) + 1, at);
    shape.kind = ShapeKind::Polygon;
}

bool removeVertices(Shape& shape, std::span<const std::size_t> numbers) {
    const std::unordered_set<std::size_t> gone(numbers.begin(), numbers.end());
    Shape rest = shape;
    std::size_t number = 0;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        rest.ring(r).clear();
        for (const Vec2 vertex : shape.ring(r)) {
            if (!gone.contains(number++)) {
                rest.ring(r).push_back(vertex);
            }
        }
    }
    if (rest.outline.size() < 3) {
        return false;
    }
    std::erase_if(rest.holes, [](const Ring& hole) { return hole.size() < 3; });
    if (rest.outline.size() != shape.outline.size()) {
        rest.kind = ShapeKind::Polygon;
    }
    shape = std::move(rest);
    return true;
}

} // namespace zonesmith::edits
