#include "zonesmith/authoring/edits/transform_edits.h"
#include "zonesmith/geometry/angles.h"

#include <numbers>

namespace zonesmith::edits {
namespace {

double along(Axis axis, Vec2 point) { return axis == Axis::X ? point.x : point.y; }

void slide(Edit& edit, Slot zone, Axis axis, double from, double to) {
    const auto onAxis = [axis](double value) { return axis == Axis::X ? Vec2{value, 0} : Vec2{0, value}; };
    transform(edit, {&zone, 1}, {}, {.from = onAxis(from), .to = onAxis(to)});
}

} // namespace

Transform Transform::rotation(Vec2 pivot, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    Vec2 x = directionAt(radians);
    if (std::fmod(degrees, 90) == 0) {
        x = {std::round(x.x), std::round(x.y)};
    }
    return {pivot, pivot, x, {-x.y, x.x}};
}

Vec2 Transform::map(Vec2 point, double precision) const {
    const Vec2 offset = xAxis * (point.x - from.x) + yAxis * (point.y - from.y);
    const auto settle = [precision](double original, double base, double distance) {
        if (distance == 0) {
            return std::clamp(base, -maxCoordinate, maxCoordinate);
        }
        const bool stays = std::abs(base + distance - original) <= precision * 1e-3;
        return stays ? original : roundTo(precision, base + distance);
    };
    return {settle(point.x, to.x, offset.x), settle(point.y, to.y, offset.y)};
}

void transform(Shape& shape, const Transform& how, double precision) {
    if (shape.kind == ShapeKind::Circle) {
        shape.center = how.map(shape.center, precision);
        if (const double scale = std::sqrt(std::abs(cross(how.xAxis, how.yAxis))); std::abs(scale - 1) > 1e-12) {
            shape.radius = std::max(roundTo(precision, shape.radius * scale), precision);
        }
    }
    for (std::size_t ring = 0; ring < shape.ringCount(); ++ring) {
        for (Vec2& vertex : shape.ring(ring)) {
            vertex = how.map(vertex, precision);
        }
    }
    if (shape.kind == ShapeKind::Rect) {
        if (how.xAxis.x == 0 || how.xAxis.y == 0) {
            shape = Shape::rect(Box::spanning(shape.outline[0], shape.outline[2]));
        } else {
            shape.kind = ShapeKind::Polygon;
        }
    }
}

void transform(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const Transform& how) {
    const double precision = edit.level().settings.precision;
    for (const Slot zone : zones) {
        transform(edit.zones.modify(zone).shape, how, precision);
    }
    for (const Slot probe : probes) {
        Vec2& at = edit.probes.modify(probe).at;
        at = how.map(at, precision);
    }
}

void align(Edit& edit, std::span<const Slot> zones, Axis axis, double share) {
    const auto lineOf = [&](const Box& box) { return std::lerp(along(axis, box.min), along(axis, box.max), share); };
    Box all;
    for (const Slot zone : zones) {
        all.include(boundsOf(edit.zones[zone].shape));
    }
    for (const Slot zone : zones) {
        slide(edit, zone, axis, lineOf(boundsOf(edit.zones[zone].shape)), lineOf(all));
    }
}

void distribute(Edit& edit, std::span<const Slot> zones, Axis axis) {
    struct Extent {
        Slot zone;
        double start;
        double size;
    };
    std::vector<Extent> extents;
    double occupied = 0;
    for (const Slot zone : zones) {
        const Box bounds = boundsOf(edit.zones[zone].shape);
        extents.push_back({zone, along(axis, bounds.min), along(axis, bounds.max - bounds.min)});
        occupied += extents.back().size;
    }
    if (extents.size() < 3) {
        return;
    }
    std::ranges::stable_sort(extents, {}, [](const Extent& extent) { return extent.start + extent.size / 2; });
    const double span = extents.back().start + extents.back().size - extents.front().start;
    const double space = (span - occupied) / static_cast<double>(extents.size() - 1);
    double next = extents.front().start;
    for (std::size_t i = 1; i + 1 < extents.size(); ++i) {
        next += extents[i - 1].size + space;
        slide(edit, extents[i].zone, axis, extents[i].start, roundTo(edit.level().settings.precision, next));
    }
}

} // namespace zonesmith::edits
