#pragma once

#include "zonesmith/checks/game_checks.h"
#include "zonesmith/checks/problem_kinds.h"

// Each adds to `report.across`, in any order, and before severities and dismissals.
namespace zonesmith::checks {

void checkDoors(GameReport& report);

/// Sets `report.openBorders` too.
void checkWays(GameReport& report);

void checkFlags(GameReport& report);

/// Sets `report.routes` too. It keeps the answers of `earlier` whose levels are still the same.
void checkPlayerRoutes(GameReport& report, const GameReport& earlier);

/// Sets the `problems` and what is `proved`, from the journey.
void reportJourney(const play::Setup& setup, AnsweredRoute& answer);

void checkMapNews(GameReport& report);

[[nodiscard]] Problem uncheckedDoor(const Game& game, const Link& link, const std::string& why);

/// To start a sentence: `Door "stairs"`, and for one from a map the id that finds it there.
[[nodiscard]] std::string doorInWords(const Game& game, const Link& link);

} // namespace zonesmith::checks
