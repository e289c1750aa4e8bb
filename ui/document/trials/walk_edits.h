#pragma once

#include "document.h"

// Each is one undo step. Those that name no walk work on the one that WalkPlayer shows.

namespace zonesmith {

/// Adds a walk for the game's body, and shows it. With no `name`, it gets a number.
void addWalk(Document& document, std::vector<Vec2> path, std::string name = {});
/// Saves the trail as a walk, without the positions that lie along its straight stretches.
void keepTrail(Document& document);
void editWalk(Document& document, const QString& action, const std::function<void(Walk&)>& change);
void expectCurrentEvents(Document& document);
void deleteWalk(Document& document);

} // namespace zonesmith
