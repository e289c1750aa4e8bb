#include "../wording.h"
#include "findings_across.h"
#include "zonesmith/base/files.h"

namespace zonesmith::checks {

void checkMapNews(GameReport& report) {
    const Game& game = report.game;
    const auto add = [&](std::optional<std::size_t> level, const ProblemKind& kind, std::string message) -> Problem& {
        return report.across.emplace_back(GameProblem{level, {.kind = &kind, .message = std::move(message)}}).problem;
    };
    for (const FoundMap& map : report.news.added) {
        add(std::nullopt, kinds::newMap,
            mapInWords(*game.project, map) + " is not a level yet, so it was not checked. Import to add it.")
            .subject = ignorePatternFor(*game.project, map);
    }
    for (const std::filesystem::path& file : report.news.strayLevels) {
        if (file.parent_path() == game.project->levelFolder) {
            add(std::nullopt, kinds::unlistedLevel,
                mapInWords(*game.project, {file}) +
                    " lies among the project's levels but is not one of them, so it was not checked.")
                .subject = ignorePatternFor(*game.project, {file});
        }
    }
    for (const std::vector<std::string>* errors : {&std::as_const(report).news.errors, &game.worldErrors}) {
        for (const std::string& error : *errors) {
            add(std::nullopt, kinds::unreadableWorld, error);
        }
    }
    for (const RenamedMap& renamed : report.news.renamed) {
        add(renamed.level, kinds::renamedMap,
            "The map of " + inQuotes(game.nameOf(renamed.level)) + " is now " + mapInWords(*game.project, renamed.now) +
                ". Import to follow it.");
    }
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        if (!game.levels[level].error.empty()) {
            add(level, kinds::unreadableLevel, game.levels[level].error);
        }
        if (game.levels[level].hasLostMap && std::ranges::count(report.news.renamed, level, &RenamedMap::level) == 0) {
            const auto [file, part] = game.mapOf(level);
            add(level, kinds::missingMap,
                "The map of " + inQuotes(game.nameOf(level)) + (part.empty() ? ", " : " in ") +
                    utf8FromPath(file.filename()) + (part.empty() ? "," : "") +
                    " has gone. Restore it, or remove the level from the project.");
        }
    }
}

} // namespace zonesmith::checks
