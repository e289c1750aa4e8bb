#include "../flag_census.h"
#include "findings_across.h"

namespace zonesmith::checks {

void checkFlags(GameReport& report) {
    const Game& game = report.game;
    // A level by itself has checked its own.
    if (game.project->file.empty()) {
        return;
    }
    std::vector<const Level*> levels;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        // It may set or read any flag, and has a finding of its own.
        if (!game.isKnown(level)) {
            return;
        }
        levels.push_back(game.levels[level].level.get());
    }
    const FlagCensus census(levels, game.project->rules.setByCode);
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (Problem& problem : census.problemsOf(level)) {
            report.across.push_back({level, std::move(problem)});
        }
    }
}

} // namespace zonesmith::checks
