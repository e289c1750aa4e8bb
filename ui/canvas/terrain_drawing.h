#pragma once

#include "camera.h"
#include "zonesmith/maps/terrain.h"

#include <QPainter>

namespace zonesmith {

[[nodiscard]] QColor colorOf(TerrainKind kind);

/// A quiet hatching, each kind with its own, and the map's edge where that is a wall.
void drawTerrain(QPainter& painter, const Camera& camera, const Box& area, const Terrain& terrain);

} // namespace zonesmith
