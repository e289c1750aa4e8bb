#pragma once

#include "document.h"

#include <vector>

namespace zonesmith {

/// Zones and markers to place again and again, with their types and properties.
struct Stamp {
    QString title;
    Level content;
    Box extent;
};

/// The user's latest, for every level and between runs. The one in hand is first.
[[nodiscard]] std::vector<Stamp> keptStamps();

/// Returns false for a selection that is too large to keep.
[[nodiscard]] bool keepSelectionAsStamp(Document& document);

/// Puts the next stamp first, or the last.
void rotateStamps(bool forward);

/// Moves it by whole grid cells if `onGrid`, so that what lay on tiles still does.
[[nodiscard]] Vec2 offsetOfStamp(Document& document, const Stamp& stamp, Vec2 middle, bool onGrid);

} // namespace zonesmith
