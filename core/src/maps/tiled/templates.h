#pragma once

#include "properties.h"
#include "tilesets.h"

namespace zonesmith::tiled {

/// An object with all that it inherits.
struct MapObject {
    std::string name;
    Vec2 at;
    Vec2 size;
    double degrees = 0;
    double opacity = 1;
    bool visible = true;
    bool lacksTemplate = false;
    std::string_view marker;      ///< The key that gives its shape, such as "ellipse". Empty for a rectangle.
    const Value* shape = nullptr; ///< What that key holds.
    std::uint32_t gid = 0;
    const Tilesets* tilesets = nullptr;  ///< Those that `gid` counts in.
    std::vector<PropertyHolder> holders; ///< Itself, then its templates.
};

/// For an object that has no template.
[[nodiscard]] MapObject plainObject(const Value& node, const Tilesets& tilesets);

class Templates {
public:
    Templates(LinkedFiles& files, const Tilesets& mapTilesets, Vec2 cellSize)
        : files_(&files), mapTilesets_(&mapTilesets), cellSize_(cellSize) {}

    /// Throws Fault.
    [[nodiscard]] MapObject resolve(const Value& node);

private:
    [[nodiscard]] const Tilesets& tilesetsOf(const Document& document);

    LinkedFiles* files_;
    const Tilesets* mapTilesets_;
    Vec2 cellSize_;
    std::map<const Document*, Tilesets> tilesets_;
};

} // namespace zonesmith::tiled
