#pragma once

#include "zonesmith/geometry/shape.h"

#include <optional>

namespace zonesmith {

/// A picture that lies in a level. Pixels are 0xAARRGGBB, premultiplied, row by row with no padding.
struct PixelView {
    std::span<const std::uint32_t> pixels;
    int width = 0;
    int height = 0;
    Vec2 position;    ///< Of its top-left corner.
    double scale = 1; ///< Level pixels for each of its own.
};

struct WandOptions {
    int tolerance = 32;   ///< How far, of 255, a channel may differ from the chosen pixel's.
    bool byAlpha = false; ///< Compare opacity alone, as is always done from a transparent pixel.
    double precision = 0.001;
};

/// The connected region around the level point `at` as a usable polygon, marked split if concave. It strays little
/// more than a pixel from the region, and holes of under 16 pixels are filled.
/// None when `at` is off the picture, or rounding to the precision ruins the shape.
[[nodiscard]] std::optional<Shape> traceRegion(const PixelView& picture, Vec2 at, const WandOptions& options);

} // namespace zonesmith
