#pragma once

#include "document.h"
#include "zonesmith/authoring/points/point_units.h"

class QWidget;

namespace zonesmith {

/// The units of a file's points, or nothing for Cancel. Asks only if there is doubt: the level has an export target in
/// other units than pixels, or the points miss the zones.
[[nodiscard]] std::optional<PointUnits> askForUnits(const Document& document, std::span<const Vec2> points,
                                                    const QString& fileName, QWidget* parent);

} // namespace zonesmith
