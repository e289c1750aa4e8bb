#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

// Aseprite's own files, which LDtk takes as tilesets and Qt can't read.

namespace zonesmith::aseprite {

inline constexpr int maxSide = 32'767;
inline constexpr std::uint64_t maxCanvasPixels = std::uint64_t{8192} * 8192;
/// In the cels, tilesets and blended groups that show, together.
inline constexpr std::uint64_t maxDrawnPixels = 4 * maxCanvasPixels;
inline constexpr std::size_t maxGroupDepth = 64;

/// What `isAseprite` and `sizeOf` need of the start of a file.
inline constexpr std::size_t headerBytes = 128;

/// A file that is damaged or past a limit. `what()` is "place: cause"; the caller knows the file.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Not premultiplied.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Rgba&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::uint64_t area() const {
        return static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
    }
};

struct Image {
    Size size;
    std::vector<Rgba> pixels; ///< Row by row, from the top.
};

[[nodiscard]] bool isAseprite(std::string_view bytes);

/// Throws Refusal.
[[nodiscard]] Size sizeOf(std::string_view bytes);

/// The visible layers of the first frame, flattened. Throws Refusal.
[[nodiscard]] Image firstFrameOf(std::string_view bytes);

} // namespace zonesmith::aseprite
