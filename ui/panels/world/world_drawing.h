#pragma once

#include "camera.h"
#include "world_scene.h"

class QPainter;

namespace zonesmith {

class LevelThumbnails;

/// What the user has picked out of the scene.
struct WorldEmphasis {
    std::optional<std::size_t> selected;
    std::optional<std::size_t> hovered;
    std::optional<int> floor; ///< Others lie faint beneath it.
    bool showsFarLines = false;

    [[nodiscard]] bool isOnFloor(const LaidLevel& level) const {
        return !floor || !level.floor || level.floor == floor;
    }
};

void drawWorld(QPainter& painter, const Camera& camera, const WorldScene& scene, const WorldEmphasis& emphasis,
               LevelThumbnails& thumbnails);

} // namespace zonesmith
