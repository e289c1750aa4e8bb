#pragma once

#include "document.h"

namespace zonesmith::tiled {

// The top bits of a gid.
inline constexpr std::uint32_t flipsAcross = 1U << 31;
inline constexpr std::uint32_t flipsDown = 1U << 30;
inline constexpr std::uint32_t flipsDiagonally = 1U << 29; ///< On a hexagonal map, turns 60 degrees.
inline constexpr std::uint32_t turns120 = 1U << 28;
inline constexpr std::uint32_t tileBits = turns120 - 1;

/// How a tile is drawn.
struct TileLook {
    std::uint32_t image = 0;
    Box source;
    Vec2 offset;
    std::optional<Vec2> anchor; ///< Of a tile object, as a fraction of its box, if the tileset chooses one.
    bool fitsGrid = false;
    bool keepsAspect = false;

    [[nodiscard]] Vec2 size() const { return source.max - source.min; }
    /// Stretched or fitted into a box from the origin, and flipped across and down as `gid` says.
    [[nodiscard]] Cutout cutoutIn(Vec2 box, std::uint32_t gid) const;
};

/// What a tileset says of one of its tiles. It points into the documents, so it serves only while the map is read.
struct TileEntry {
    const Value* tileset = nullptr;
    const std::filesystem::path* file = nullptr;
    int id = 0;
    const Value* node = nullptr; ///< Null for a tile with no class, properties or shapes.
    TileLook look;               ///< Of the right size, even when the image is unknown.
};

/// The tilesets of a map or a template, by gid.
class Tilesets {
public:
    explicit Tilesets(Vec2 cellSize) : cellSize_(cellSize) {}

    /// Takes an entry of the list in `holder`: a tileset, or a reference to one.
    void add(const Value& entry, const std::filesystem::path& holder, LinkedFiles& files);

    /// Nothing for a tile that no tileset has.
    [[nodiscard]] std::optional<TileLook> lookOf(std::uint32_t gid) const;
    /// Nothing when its tileset is missing.
    [[nodiscard]] std::optional<TileEntry> entryOf(std::uint32_t gid) const;
    [[nodiscard]] TileLook placeholderLook(std::uint32_t image) const { return {image, {{}, cellSize_}}; }

private:
    struct Tileset {
        TileLook first; ///< Of a sheet; for a collection, only what its tiles share.
        std::uint32_t columns = 0;
        double spacing = 0;
        std::map<std::uint32_t, TileLook> collection;
        const Value* node = nullptr;
        const std::filesystem::path* file = nullptr;
        std::map<std::uint32_t, Value> tiles;
    };

    [[nodiscard]] static Tileset read(const Value& node, const std::filesystem::path& file, LinkedFiles& files);
    static void readTile(Tileset& tileset, std::uint32_t id, const Value& tile, const std::filesystem::path& file,
                         LinkedFiles& files);

    Vec2 cellSize_;
    std::map<std::uint32_t, Tileset, std::greater<>> byFirstGid_;
};

} // namespace zonesmith::tiled
