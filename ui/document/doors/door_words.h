#pragma once

#include "zonesmith/project/links.h"

#include <QString>

namespace zonesmith {

/// "cave › entrance". It leaves out the door's own level, and says what is written where that leads nowhere.
[[nodiscard]] QString destinationLabel(const Game& game, const DoorConventions& conventions, const Link& link);

/// A sentence on why a door is broken, or can't be followed. Empty for a sound one.
[[nodiscard]] QString remarkOn(const Game& game, const Link& link);

/// What a drawn door says, before anything has been looked up.
[[nodiscard]] QString destinationLabel(const Door& door);

/// Its name, or else its type and id, as an imported object's id says little.
[[nodiscard]] QString placeLabel(const Level& level, ItemRef item);

/// "1 door" or "2,000 doors", from "1 door" and "%L1 doors".
[[nodiscard]] QString countInWords(std::size_t count, const QString& one, const QString& many);

} // namespace zonesmith
