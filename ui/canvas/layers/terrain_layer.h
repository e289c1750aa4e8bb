#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "picture_cache.h"
#include "preferences.h"

namespace zonesmith {

/// The map's terrain, between its picture and the zones.
class TerrainLayer : public CanvasLayer {
public:
    TerrainLayer(Document& document, const Preferences& preferences);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    const LevelTerrain* terrain_;
    const Preferences* preferences_;
    int floor_ = 0;
    PictureCache cache_;
};

} // namespace zonesmith
