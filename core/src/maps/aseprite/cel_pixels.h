#pragma once

#include "sprite.h"

namespace zonesmith::aseprite {

/// The part of a canvas that a cel covers. `right` and `bottom` lie just past it.
struct Patch {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] Size size() const { return {right - left, bottom - top}; }
};

/// Unpacks the cels of a sprite's layers, each of which must have one. Throws Refusal.
class CelPixels {
public:
    explicit CelPixels(const Sprite& sprite) : sprite_(&sprite) {}

    [[nodiscard]] Patch patchOf(const Layer& layer) const;
    /// Null unless the cel is a tilemap.
    [[nodiscard]] const Tileset* tilesetOf(const Layer& layer) const;
    /// Those of its patch, row by row.
    [[nodiscard]] std::vector<Rgba> pixelsOf(const Layer& layer);

private:
    [[nodiscard]] Rgba colorAt(const std::string& pixels, std::size_t index, const Layer& layer) const;
    [[nodiscard]] const std::string& tilesOf(const Tileset& tileset);

    const Sprite* sprite_;
    std::map<const Tileset*, std::string> unpackedTiles_;
};

} // namespace zonesmith::aseprite
