#include "transform_gestures.h"

#include "preview_gesture.h"
#include "transform_preview.h"

namespace zonesmith {
namespace {

/// The points of the selection that can snap, the nearest to `start` first.
std::vector<Vec2> snapHandles(const Document& document, Vec2 start) {
    std::vector<Vec2> handles;
    for (const Slot zone : document.selection().zones) {
        const Shape& shape = document.level().zones[zone].shape;
        if (shape.kind == ShapeKind::Circle) {
            handles.push_back(shape.center);
        }
        handles.insert(handles.end(), shape.outline.begin(), shape.outline.end());
    }
    for (const Slot probe : document.selection().probes) {
        handles.push_back(document.level().probes[probe].at);
    }
    if (handles.empty()) {
        return {start};
    }
    constexpr std::ptrdiff_t mostHandles = 32;
    const auto last = handles.begin() + std::min(mostHandles, std::ssize(handles));
    std::ranges::partial_sort(handles, last, {}, [start](Vec2 handle) { return distance(handle, start); });
    return {handles.begin(), last};
}

SnapContext exceptSelection(const Document& document) {
    return {.ignores = [&document](Slot zone) { return document.selection().hasZone(zone); }};
}

} // namespace

Vec2 handleOf(const Box& bounds, Vec2 side) {
    return {std::lerp(bounds.min.x, bounds.max.x, (side.x + 1) / 2),
            std::lerp(bounds.min.y, bounds.max.y, (side.y + 1) / 2)};
}

std::unique_ptr<Gesture> moveSelection(Document& document, Snapper& snapper, Vec2 start) {
    const auto resultFor = [&document, &snapper, start,
                            handles = snapHandles(document, start)](const ToolInput& input) {
        const Segment way = snapper.snapCarried(handles, input.world - start, input, exceptSelection(document));
        return DraggedTransform{{.from = way.from, .to = way.to}, lengthAndAngleText(way.to - way.from)};
    };
    return previewTransform(document, Tool::tr("Move"), resultFor);
}

std::unique_ptr<Gesture> scaleSelection(Document& document, Snapper& snapper, Vec2 start, Vec2 side) {
    const Box bounds = document.selectionBounds();
    const bool onlyCircles = std::ranges::all_of(document.selection().zones, [&](Slot zone) {
        return document.level().zones[zone].shape.kind == ShapeKind::Circle;
    });
    const auto resultFor = [&document, &snapper, start, side, bounds, onlyCircles](const ToolInput& input) {
        const Vec2 handle = handleOf(bounds, side);
        const Vec2 pivot = input.alt() ? bounds.center() : handleOf(bounds, -side);
        const Vec2 target = snapper.snap(carrying(handle, start, input), exceptSelection(document));
        const auto factorOn = [&](double Vec2::* axis) {
            // Dropping a side on the opposite one would leave no area.
            const bool scales = handle.*axis != pivot.*axis && target.*axis != pivot.*axis;
            return scales ? (target.*axis - pivot.*axis) / (handle.*axis - pivot.*axis) : 1.0;
        };
        Vec2 factors{factorOn(&Vec2::x), factorOn(&Vec2::y)};
        if (input.shift() || onlyCircles) {
            const double factor = side.y == 0 || (side.x != 0 && factors.x > factors.y) ? factors.x : factors.y;
            factors = {factor, factor};
        }
        return DraggedTransform{edits::Transform::scaling(pivot, factors),
                                sizeText({bounds.width() * factors.x, bounds.height() * factors.y})};
    };
    return previewTransform(document, Tool::tr("Scale"), resultFor);
}

std::unique_ptr<Gesture> rotateSelection(Document& document, Vec2 start) {
    const auto resultFor = [start, pivot = document.selectionBounds().center()](const ToolInput& input) {
        const double turned = std::remainder(degreesOf(input.world - pivot) - degreesOf(start - pivot), 360);
        const double degrees = input.shift() ? toAngleStep(turned) : turned;
        return DraggedTransform{edits::Transform::rotation(pivot, degrees), measureText(degrees) + "°"};
    };
    return previewTransform(document, Tool::tr("Rotate"), resultFor);
}

} // namespace zonesmith
