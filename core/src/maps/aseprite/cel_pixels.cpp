#include "cel_pixels.h"

#include <zlib.h>

#include <algorithm>

namespace zonesmith::aseprite {
namespace {

std::string inflated(const ByteReader& data, std::uint64_t length) {
    constexpr std::uint64_t bestDeflateRatio = 1032;
    const std::string_view packed = data.rest();
    // Checked first, so that a few bytes can't ask for a gigabyte.
    if (length <= packed.size() * bestDeflateRatio) {
        std::string bytes(static_cast<std::size_t>(length), '\0');
        auto filled = static_cast<uLongf>(length);
        const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &filled,
                                      reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
        if (length == 0 || (filled == length && (status == Z_OK || status == Z_BUF_ERROR))) {
            return bytes;
        }
    }
    data.fail("the compressed pixels are damaged or cut short");
}

std::string unpacked(const CelContent& content, ColorMode mode) {
    const std::uint64_t length =
        content.size.area() * (content.cells ? content.cells->bytes : static_cast<std::size_t>(mode));
    return content.isCompressed ? inflated(content.data, length)
                                : std::string(ByteReader(content.data).take(length, "").rest());
}

std::size_t indexIn(Size size, int x, int y) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) + static_cast<std::size_t>(x);
}

/// Which of the tileset's pixels shows at `x`, `y` of a tilemap, if any.
std::optional<std::size_t> pixelOfTilemap(const CelContent& content, std::string_view cells, const Tileset& tileset,
                                          int x, int y) {
    const CellFormat& format = *content.cells;
    const Size size = tileset.tileSize;
    const std::size_t place = indexIn(content.size, x / size.width, y / size.height) * format.bytes;
    const std::uint32_t cell = ByteReader(cells.substr(place), "").number(format.bytes);
    const std::uint32_t tile = cell & format.tileMask;
    int across = (cell & format.flipXMask) != 0 ? size.width - 1 - x % size.width : x % size.width;
    int down = (cell & format.flipYMask) != 0 ? size.height - 1 - y % size.height : y % size.height;
    if ((cell & format.transposeMask) != 0) {
        std::swap(across, down);
    }
    if (tile >= tileset.count || (tile == 0 && tileset.isFirstTileEmpty) || across >= size.width ||
        down >= size.height) {
        return std::nullopt;
    }
    return tile * static_cast<std::size_t>(size.area()) + indexIn(size, across, down);
}

} // namespace

const Tileset* CelPixels::tilesetOf(const Layer& layer) const {
    const CelContent& content = layer.cel->content;
    if (!content.cells) {
        return nullptr;
    }
    const auto found = layer.tileset ? sprite_->tilesets.find(*layer.tileset) : sprite_->tilesets.end();
    if (found == sprite_->tilesets.end()) {
        content.data.fail("a tilemap's tileset is not there");
    }
    if (!found->second.data) {
        content.data.fail("a tilemap's tiles are in another file, which is not read; export the sprite as PNG");
    }
    return &found->second;
}

Patch CelPixels::patchOf(const Layer& layer) const {
    const Cel& cel = *layer.cel;
    const Tileset* tileset = tilesetOf(layer);
    const Size unit = tileset ? tileset->tileSize : Size{1, 1};
    const auto within = [](std::int64_t place, int side) {
        return static_cast<int>(std::clamp<std::int64_t>(place, 0, side));
    };
    const Size canvas = sprite_->size;
    return {within(cel.x, canvas.width), within(cel.y, canvas.height),
            within(cel.x + std::int64_t{cel.content.size.width} * unit.width, canvas.width),
            within(cel.y + std::int64_t{cel.content.size.height} * unit.height, canvas.height)};
}

std::vector<Rgba> CelPixels::pixelsOf(const Layer& layer) {
    const Cel& cel = *layer.cel;
    const Patch patch = patchOf(layer);
    const std::string own = unpacked(cel.content, sprite_->colorMode);
    const Tileset* tileset = tilesetOf(layer);
    const std::string& source = tileset ? tilesOf(*tileset) : own;
    std::vector<Rgba> pixels;
    pixels.reserve(static_cast<std::size_t>(patch.size().area()));
    for (int y = patch.top - cel.y; y < patch.bottom - cel.y; ++y) {
        for (int x = patch.left - cel.x; x < patch.right - cel.x; ++x) {
            const std::optional<std::size_t> index =
                tileset ? pixelOfTilemap(cel.content, own, *tileset, x, y) : indexIn(cel.content.size, x, y);
            pixels.push_back(index ? colorAt(source, *index, layer) : Rgba{});
        }
    }
    return pixels;
}

Rgba CelPixels::colorAt(const std::string& pixels, std::size_t index, const Layer& layer) const {
    const std::size_t start = index * static_cast<std::size_t>(sprite_->colorMode);
    const auto byte = [&](std::size_t offset) { return static_cast<std::uint8_t>(pixels[start + offset]); };
    switch (sprite_->colorMode) {
    case ColorMode::Color: return {byte(0), byte(1), byte(2), byte(3)};
    case ColorMode::Gray: return {byte(0), byte(0), byte(0), byte(1)};
    default: return byte(0) == sprite_->transparentIndex && !layer.isBackground ? Rgba{} : sprite_->palette[byte(0)];
    }
}

const std::string& CelPixels::tilesOf(const Tileset& tileset) {
    const auto [entry, isNew] = unpackedTiles_.try_emplace(&tileset);
    if (isNew) {
        entry->second = inflated(*tileset.data, tileset.tileSize.area() * tileset.count *
                                                    static_cast<std::size_t>(sprite_->colorMode));
    }
    return entry->second;
}

} // namespace zonesmith::aseprite
