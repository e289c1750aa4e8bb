#pragma once

#include "document.h"

// Each is one undo step. Those that name no walk work on the one that WalkPlayer shows.

namespace zonesmith {

/// Gives each an id, the game's body and, if it has no name, a number. Shows the first.
void addWalks(Document& document, std::vector<Walk> walks);
/// Saves the trail as a walk, without the positions that lie along its straight stretches.
void keepTrail(Document& document);
void editWalk(Document& document, const QString& action, const std::function<void(Walk&)>& change);
/// Makes a step of the walk a teleport, or a straight move again. Step 0 is neither.
void toggleTeleport(Document& document, std::size_t step);
void expectCurrentEvents(Document& document);
void deleteWalk(Document& document);

} // namespace zonesmith
