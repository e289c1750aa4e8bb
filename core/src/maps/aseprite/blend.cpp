#include "blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace zonesmith::aseprite {
namespace {

/// Red, green and blue, from 0 to 1.
using Channels = std::array<float, 3>;

float shareOf(std::uint8_t value) { return static_cast<float>(value) / 255; }

std::uint8_t byteOf(float share) { return static_cast<std::uint8_t>(std::lrint(std::clamp(share, 0.0F, 1.0F) * 255)); }

Channels channelsOf(Rgba color) { return {shareOf(color.red), shareOf(color.green), shareOf(color.blue)}; }

/// At most 1, and 0 whenever `dividend` is.
float cappedQuotient(float dividend, float divisor) {
    if (dividend <= 0) {
        return 0;
    }
    return dividend >= divisor ? 1 : dividend / divisor;
}

float hardLight(float below, float above) {
    return above <= 0.5F ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
}

float softLight(float below, float above) {
    if (above <= 0.5F) {
        return below - (1 - 2 * above) * below * (1 - below);
    }
    const float lifted = below <= 0.25F ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return below + (2 * above - 1) * (lifted - below);
}

float mixedChannel(float below, float above, BlendMode mode) {
    switch (mode) {
    case BlendMode::Multiply: return below * above;
    case BlendMode::Screen: return below + above - below * above;
    case BlendMode::Overlay: return hardLight(above, below);
    case BlendMode::Darken: return std::min(below, above);
    case BlendMode::Lighten: return std::max(below, above);
    case BlendMode::ColorDodge: return cappedQuotient(below, 1 - above);
    case BlendMode::ColorBurn: return 1 - cappedQuotient(1 - below, above);
    case BlendMode::HardLight: return hardLight(below, above);
    case BlendMode::SoftLight: return softLight(below, above);
    case BlendMode::Difference: return std::abs(below - above);
    case BlendMode::Exclusion: return below + above - 2 * below * above;
    case BlendMode::Addition: return std::min(below + above, 1.0F);
    case BlendMode::Subtract: return std::max(below - above, 0.0F);
    case BlendMode::Divide: return cappedQuotient(below, above);
    default: return above;
    }
}

float luminosityOf(const Channels& color) { return 0.3F * color[0] + 0.59F * color[1] + 0.11F * color[2]; }

float saturationOf(const Channels& color) { return std::ranges::max(color) - std::ranges::min(color); }

Channels withSaturation(Channels color, float saturation) {
    const float least = std::ranges::min(color);
    const float range = saturationOf(color);
    for (float& channel : color) {
        channel = range > 0 ? (channel - least) * saturation / range : 0;
    }
    return color;
}

/// A colour that would leave the range fades toward grey until it fits.
Channels withLuminosity(Channels color, float luminosity) {
    const float own = luminosityOf(color);
    const float down = own - std::ranges::min(color);
    const float up = std::ranges::max(color) - own;
    const float kept = std::min(cappedQuotient(luminosity, down), cappedQuotient(1 - luminosity, up));
    for (float& channel : color) {
        channel = luminosity + (channel - own) * kept;
    }
    return color;
}

Channels mixed(const Channels& below, const Channels& above, BlendMode mode) {
    switch (mode) {
    case BlendMode::Hue: return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    case BlendMode::Saturation: return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    case BlendMode::Color: return withLuminosity(above, luminosityOf(below));
    case BlendMode::Luminosity: return withLuminosity(below, luminosityOf(above));
    default:
        return {mixedChannel(below[0], above[0], mode), mixedChannel(below[1], above[1], mode),
                mixedChannel(below[2], above[2], mode)};
    }
}

} // namespace

BlendMode blendModeNumbered(unsigned number) {
    return number <= static_cast<unsigned>(BlendMode::Divide) ? static_cast<BlendMode>(number) : BlendMode::Normal;
}

Rgba blended(Rgba below, Rgba above, BlendMode mode, float opacity) {
    if (above.alpha == 0 || opacity <= 0) {
        return below;
    }
    if (opacity >= 1 && (below.alpha == 0 || (above.alpha == 255 && mode == BlendMode::Normal))) {
        return above;
    }
    const float aboveAlpha = shareOf(above.alpha) * opacity;
    const float both = aboveAlpha * shareOf(below.alpha);
    const float onlyAbove = aboveAlpha - both;
    const float onlyBelow = shareOf(below.alpha) - both;
    const float alpha = aboveAlpha + onlyBelow;
    const Channels lower = channelsOf(below);
    const Channels upper = channelsOf(above);
    const Channels mix = mixed(lower, upper, mode);
    const auto channel = [&](std::size_t i) {
        return byteOf((onlyBelow * lower[i] + onlyAbove * upper[i] + both * mix[i]) / alpha);
    };
    return {channel(0), channel(1), channel(2), byteOf(alpha)};
}

} // namespace zonesmith::aseprite
