#pragma once

#include "zonesmith/model/level_index.h"

namespace zonesmith::edits {

/// Stores the probe's present answer: it must be inside the zones that contain it now, and outside the zones near
/// it, or the nearest one when no other is named.
void expectCurrentAnswer(Edit& edit, const LevelIndex& index, Slot probe);

void clearExpectation(Edit& edit, Slot probe);

/// A probe that names no layer goes on this one.
void makeMarker(Edit& edit, Slot probe, const std::string& layer);
/// Drops what only a marker has, which no rename would follow any more.
void makePlainProbe(Edit& edit, Slot probe);

} // namespace zonesmith::edits
