#pragma once

#include "camera.h"

#include <QString>

class QPainter;

// The lengths and angles that show while drawing and dragging.

namespace zonesmith {

/// Clockwise on screen from the x axis, from -180 to 180.
[[nodiscard]] double degreesOf(Vec2 direction);
/// The nearest multiple of 15.
[[nodiscard]] double toAngleStep(double degrees);

/// "120.5 px  30°"
[[nodiscard]] QString lengthAndAngleText(Vec2 span);
/// "120 × 64"
[[nodiscard]] QString sizeText(Vec2 size);
[[nodiscard]] QString measureText(double value);

/// Beside `at`, clear of the pointer, and always in view.
void drawMeasure(QPainter& painter, const Camera& camera, Vec2 at, const QString& text);

} // namespace zonesmith
