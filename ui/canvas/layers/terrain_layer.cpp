#include "terrain_layer.h"

#include "level_terrain.h"
#include "pen.h"
#include "terrain_drawing.h"

namespace zonesmith {

TerrainLayer::TerrainLayer(Document& document, const Preferences& preferences)
    : terrain_(&document.terrain()), preferences_(&preferences),
      cache_([this](QPainter& painter, const Camera& camera,
                    const Box& area) { drawTerrain(painter, camera, area, terrain_->shown()); },
             [this] { update(); }) {
    connect(terrain_, &LevelTerrain::changed, this, [this] {
        cache_.invalidate();
        update();
    });
    connect(&document.pen(), &Pen::changed, this, [this] { update(); });
}

void TerrainLayer::draw(QPainter& painter, const Camera& camera) {
    if (terrain_->shown().empty() || !preferences_->isOn(options::showTerrain)) {
        return;
    }
    if (std::exchange(floor_, terrain_->floor()) != terrain_->floor()) {
        cache_.invalidate();
    }
    cache_.draw(painter, camera);
}

} // namespace zonesmith
