#pragma once

#include "blend.h"
#include "byte_reader.h"

#include <array>
#include <map>
#include <optional>

// The first frame as the file has it. Pixels stay packed in the file's bytes until they are drawn.

namespace zonesmith::aseprite {

/// The value is the bytes in a pixel.
enum class ColorMode : std::uint8_t { Indexed = 1, Gray = 2, Color = 4 };

/// How a tilemap packs each cell.
struct CellFormat {
    std::size_t bytes = 4;
    std::uint32_t tileMask = 0;
    std::uint32_t flipXMask = 0;
    std::uint32_t flipYMask = 0;
    std::uint32_t transposeMask = 0;
};

/// What linked cels share.
struct CelContent {
    Size size; ///< In pixels, or a tilemap's cells.
    ByteReader data;
    bool isCompressed = true;
    std::optional<CellFormat> cells; ///< Only for a tilemap.
};

struct Cel {
    int x = 0;
    int y = 0;
    int zIndex = 0;
    std::uint8_t opacity = 255;
    CelContent content;
};

struct Layer {
    std::optional<std::size_t> group;
    std::size_t depth = 0;
    bool isGroup = false;
    bool shows = false; ///< It and all its groups are visible.
    bool isBackground = false;
    BlendMode mode = BlendMode::Normal;
    std::uint8_t opacity = 255;
    std::optional<std::uint32_t> tileset;
    std::optional<Cel> cel; ///< Only if it shows.
};

struct Tileset {
    Size tileSize;
    std::uint32_t count = 0;
    bool isFirstTileEmpty = true;
    std::optional<ByteReader> data; ///< The tiles one below another. Absent when another file has them.
};

struct Sprite {
    Size size;
    ColorMode colorMode = ColorMode::Color;
    std::uint8_t transparentIndex = 0;
    bool groupsBlend = false; ///< Each is drawn by itself first. Otherwise a group only hides its layers.
    std::array<Rgba, 256> palette{};
    std::vector<Layer> layers; ///< The bottom one first, and a group before what it holds.
    std::map<std::uint32_t, Tileset> tilesets;
};

/// `bytes` must outlive the sprite. Throws Refusal.
[[nodiscard]] Sprite readSprite(std::string_view bytes);

} // namespace zonesmith::aseprite
