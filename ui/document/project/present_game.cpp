#include "present_game.h"

#include "document.h"
#include "project_session.h"

namespace zonesmith {

PresentGame::PresentGame(const ProjectSession& session) : game_(session.game()), current_(session.currentFiles()) {
    for (std::size_t level = 0; level < game_.levels.size(); ++level) {
        if (const Document* document = session.documentOf(level)) {
            open_.emplace(level, std::make_shared<const Level>(document->level()));
        }
    }
}

Game PresentGame::read() const {
    Game game = current_.empty() ? readGame(*game_.project) : game_;
    for (std::size_t level = 0; level < game.levels.size() && !current_.empty(); ++level) {
        const std::filesystem::path& file = game.project->levels[level].file;
        if (const auto known = current_.find(file);
            known == current_.end() || known->second != stampOfFileOrFolder(file)) {
            rereadLevel(game, level);
        }
    }
    for (const auto& [number, level] : open_) {
        game.levels[number].level = level;
        game.levels[number].error.clear();
    }
    return game;
}

} // namespace zonesmith
