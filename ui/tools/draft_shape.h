#pragma once

#include "camera.h"
#include "zonesmith/geometry/shape.h"

class QPainter;

namespace zonesmith {

/// Draws a shape that is not yet a zone, with its reflex vertices and crossings marked.
void drawDraftShape(QPainter& painter, const Camera& camera, const Shape& shape);

} // namespace zonesmith
