#pragma once

#include "zonesmith/checks/box2d.h"
#include "zonesmith/model/level.h"

namespace zonesmith::checks {

struct SpoiledPart {
    Box2dOutcome outcome;
    Ring part; ///< In level pixels.
    bool isWholeZone = false;
    double thickness = 0; ///< In metres. 0 when the scale leaves no part to measure.
};

/// Of the parts that a usable polygon is exported as, the one that fares worst in any version of Box2D.
[[nodiscard]] SpoiledPart worstPartOf(const Zone& zone, const ExportOptions& options);

/// As a sentence.
[[nodiscard]] std::string harmDoneTo(const Zone& zone, const SpoiledPart& spoiled, const ExportOptions& options);

} // namespace zonesmith::checks
