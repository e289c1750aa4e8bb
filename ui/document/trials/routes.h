#pragma once

#include "document.h"

namespace zonesmith {

/// Adds a route that must cross the selected zones, and puts it in the spotlight.
void addRoute(Document& document, Vec2 start, Vec2 goal);

/// Where the route's body can be, near `at`: a player is moved out of walls.
[[nodiscard]] Vec2 startNear(Document& document, const Route& route, Vec2 at);

/// Does nothing when the route is gone.
void changeRoute(Edit& edit, const std::string& id, const std::function<void(Route&)>& change);

[[nodiscard]] std::vector<std::string> selectedZoneIds(const Document& document);

/// The labels of the first few zones, in quotes.
[[nodiscard]] QString zoneListText(const Level& level, const std::vector<std::string>& ids);

[[nodiscard]] inline bool hasGoalHere(const Route& route) { return !route.isPlayers || route.goalLevel.empty(); }

/// Whether its subject is a route's id.
[[nodiscard]] bool isAboutRoute(const Problem& problem);

} // namespace zonesmith
