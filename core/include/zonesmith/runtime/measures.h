#pragma once

#include "zonesmith/model/zone.h"

#include <cstdint>
#include <optional>
#include <vector>

// Questions about one zone. Its shape must be usable.
namespace zonesmith {

/// On the outline, holes included.
[[nodiscard]] ZONESMITH_API Vec2 nearestPoint(const Shape& shape, Vec2 point);
/// Negative inside.
[[nodiscard]] ZONESMITH_API double signedDistance(const Shape& shape, Vec2 point);
/// 1 inside, falling to 0 at its "blendDistance" property outside. That is in the level's pixels.
[[nodiscard]] ZONESMITH_API double blendWeight(const Zone& zone, Vec2 point, double pixelsPerUnit = 1);
/// Closed, for debug drawing. A circle has 32 points.
[[nodiscard]] ZONESMITH_API std::vector<Ring> outlinesOf(const Shape& shape);

/// Gives the same points as every loader does for the seed.
class ZONESMITH_API RandomPoints {
public:
    explicit RandomPoints(std::uint32_t seed);

    [[nodiscard]] Vec2 within(const Shape& shape);

private:
    double step();

    std::uint64_t state_;
};

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

// A property, or nothing if it is absent or of another kind.
[[nodiscard]] ZONESMITH_API std::optional<std::int64_t> intOf(const Zone& zone, std::string_view property);
[[nodiscard]] ZONESMITH_API std::optional<double> numberOf(const Zone& zone, std::string_view property);
[[nodiscard]] ZONESMITH_API std::optional<bool> boolOf(const Zone& zone, std::string_view property);
[[nodiscard]] ZONESMITH_API std::optional<std::string> stringOf(const Zone& zone, std::string_view property);
[[nodiscard]] ZONESMITH_API std::optional<Color> rgbaOf(const Zone& zone, std::string_view property);
/// Of "#rrggbb" or "#aarrggbb".
[[nodiscard]] ZONESMITH_API std::optional<Color> parseColor(std::string_view text);

} // namespace zonesmith
