#pragma once

#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"

// What the routes of a disc and of the player both report.

namespace zonesmith::checks {

/// `On route "main", ` and then `what`, as a sentence.
[[nodiscard]] Problem routeProblem(const ProblemKind& kind, const Route& route, const std::string& what);

/// Adds a line for each leg that is no teleport.
void markPath(Problem& problem, std::span<const Vec2> path, std::span<const std::size_t> teleports = {});

/// One for each zone that the route names and its level lacks.
[[nodiscard]] std::vector<Problem> missingZonesOf(const Level& level, const Route& route);

/// For a bypass of the problem's zone whose path is marked. Beyond all walls, the zone would reach `spare` further.
void offerExtension(Problem& problem, const LevelIndex& index, const Terrain& terrain, const Route& route,
                    double spare);

/// Why the route can't be checked on its floor, or empty.
[[nodiscard]] std::string faultOfFloor(const Settings& settings, const Route& route);

} // namespace zonesmith::checks
