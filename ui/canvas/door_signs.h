#pragma once

#include <QColor>
#include <QPointF>

class QPainter;

// How doors look, on the canvas and in the world. Each sign has its own shape, so colour is never the only one.
namespace zonesmith {

inline constexpr QColor doorColor(176, 132, 255);
inline constexpr QColor brokenDoorColor(229, 57, 63);

enum class DoorSign : std::uint8_t { Door, Broken, Unchecked, Arrival };

/// Within 12 pixels of `at`.
void drawDoorSign(QPainter& painter, QPointF at, DoorSign sign);

} // namespace zonesmith
