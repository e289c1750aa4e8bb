#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// A game file whose target says so. If it does not say: one in metres, in parts that Box2D can hold, with no loader to
/// answer in its place.
[[nodiscard]] bool isBox2dTarget(const ExportTarget& target);

/// What Box2D would do to the worst of the zones in an export that has succeeded, and which others it would spoil.
/// Empty when there is none, or the level has dismissed their `box2d-shape` findings or switched that check off.
[[nodiscard]] std::string box2dWarningFor(const Level& level, const ExportTarget& target);

} // namespace zonesmith
