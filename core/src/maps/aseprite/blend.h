#pragma once

#include "zonesmith/maps/aseprite.h"

namespace zonesmith::aseprite {

/// In the file's order.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// A mode of some later version is drawn as Normal.
[[nodiscard]] BlendMode blendModeNumbered(unsigned number);

/// `above`, at an `opacity` from 0 to 1, laid over `below`, by the formulas of the W3C's Compositing and Blending.
[[nodiscard]] Rgba blended(Rgba below, Rgba above, BlendMode mode, float opacity);

} // namespace zonesmith::aseprite
