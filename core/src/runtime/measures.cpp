#include "zonesmith/runtime/measures.h"

#include "zonesmith/base/number_text.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/model/fields.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace zonesmith {
namespace {

constexpr std::uint64_t randomModulus = 2147483647;

const Value& propertyOrNull(const Zone& zone, std::string_view property) {
    static const Value absent;
    const Value* found = zone.properties.find(property);
    return found ? *found : absent;
}

} // namespace

Vec2 nearestPoint(const Shape& shape, Vec2 point) {
    if (shape.kind == ShapeKind::Circle) {
        const double apart = distance(shape.center, point);
        return shape.center + (apart > 0 ? (point - shape.center) / apart : Vec2{1, 0}) * shape.radius;
    }
    Vec2 nearest = shape.outline.front();
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        const Vec2 foot = nearestOn(edge, point);
        nearest = dot(foot - point, foot - point) < dot(nearest - point, nearest - point) ? foot : nearest;
    });
    return nearest;
}

double signedDistance(const Shape& shape, Vec2 point) {
    const double apart = distance(nearestPoint(shape, point), point);
    const Location where = locate(shape, point);
    return where == Location::Outside ? apart : where == Location::Inside ? -apart : 0;
}

double blendWeight(const Zone& zone, Vec2 point, double pixelsPerUnit) {
    const double reach = numberOf(zone, "blendDistance").value_or(0) / pixelsPerUnit;
    const double apart = signedDistance(zone.shape, point);
    return apart <= 0 ? 1 : apart < reach ? 1 - apart / reach : 0;
}

std::vector<Ring> outlinesOf(const Shape& shape) {
    constexpr int circlePoints = 32;
    std::vector<Ring> rings{shape.outline};
    rings.insert(rings.end(), shape.holes.begin(), shape.holes.end());
    for (int point = 0; shape.kind == ShapeKind::Circle && point < circlePoints; ++point) {
        const double angle = 2 * std::numbers::pi * point / circlePoints;
        rings.front().push_back(shape.center + directionAt(angle) * shape.radius);
    }
    return rings;
}

RandomPoints::RandomPoints(std::uint32_t seed) : state_(seed % (randomModulus - 1) + 1) {
    // Small seeds would all begin near 0.
    for (int skipped = 0; skipped < 3; ++skipped) {
        step();
    }
}

double RandomPoints::step() {
    state_ = state_ * 48271 % randomModulus;
    return static_cast<double>(state_) / randomModulus;
}

Vec2 RandomPoints::within(const Shape& shape) {
    constexpr int mostTries = 10'000;
    const Box bounds = boundsOf(shape);
    Vec2 point;
    for (int tries = 0; tries < mostTries; ++tries) {
        point.x = bounds.min.x + step() * bounds.width();
        point.y = bounds.min.y + step() * bounds.height();
        if (contains(shape, point)) {
            return point;
        }
    }
    return nearestPoint(shape, point);
}

std::optional<std::int64_t> intOf(const Zone& zone, std::string_view property) {
    const Value& value = propertyOrNull(zone, property);
    if (const auto* whole = value.as<std::int64_t>()) {
        return *whole;
    }
    const bool isWhole =
        value.isNumber() && value.number() == std::floor(value.number()) && std::abs(value.number()) < 0x1p63;
    return isWhole ? std::optional(static_cast<std::int64_t>(value.number())) : std::nullopt;
}

std::optional<double> numberOf(const Zone& zone, std::string_view property) {
    const Value& value = propertyOrNull(zone, property);
    return value.isNumber() ? std::optional(value.number()) : std::nullopt;
}

std::optional<bool> boolOf(const Zone& zone, std::string_view property) {
    const bool* value = propertyOrNull(zone, property).as<bool>();
    return value ? std::optional(*value) : std::nullopt;
}

std::optional<std::string> stringOf(const Zone& zone, std::string_view property) {
    const auto* value = propertyOrNull(zone, property).as<std::string>();
    return value ? std::optional(*value) : std::nullopt;
}

std::optional<Color> rgbaOf(const Zone& zone, std::string_view property) {
    return parseColor(propertyOrNull(zone, property).text());
}

std::optional<Color> parseColor(std::string_view text) {
    if (!isColorText(text)) {
        return std::nullopt;
    }
    const std::uint32_t bits =
        parseNumber<std::uint32_t>(text.substr(1), 16).value_or(0) | (text.size() == 7 ? 0xff000000U : 0U);
    const auto byteAt = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byteAt(16), byteAt(8), byteAt(0), byteAt(24)};
}

} // namespace zonesmith
