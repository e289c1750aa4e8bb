#pragma once

#include "sprite_store.h"

#include <mutex>
#include <set>

namespace zonesmith {

/// Turns any part of a map into pixels, at any scale, from any thread.
class MapPainter {
public:
    /// Takes `map.picture`. Adds to the map's files and warnings, as a SpriteStore does.
    MapPainter(const MapSource& source, Map& map, const ImageReader& read = {});

    /// Around the map and all that sticks out of it.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    /// A picture of `size`, with `topLeft` at its corner and `scale` pixels for each level pixel.
    [[nodiscard]] QImage render(Vec2 topLeft, QSize size, double scale, const std::set<std::string>& hiddenLayers = {});
    /// Of the layers that the map shows, each once, the top one first.
    [[nodiscard]] std::vector<std::string> layerNames() const;

private:
    class Sheet;

    SpriteStore sprites_;
    MapPicture picture_;
    Box bounds_;
    std::mutex rendering_;
};

} // namespace zonesmith
