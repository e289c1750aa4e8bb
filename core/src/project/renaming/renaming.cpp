#include "zonesmith/project/renaming.h"

#include "rename_draft.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/project/file_batch.h"
#include "zonesmith/project/game_search.h"

namespace zonesmith {

RenamePlan planRename(const Game& game, std::span<const Rename> renames) {
    if (const std::vector<std::size_t> unread = unreadLevels(game); !unread.empty()) {
        return {.refusal = "Level " + words::inQuotes(game.nameOf(unread.front())) +
                           " can't be read, so the rename could not follow into it. " +
                           game.levels[unread.front()].error};
    }
    try {
        renaming::RenameDraft draft(game);
        for (const Rename& rename : renames) {
            if (rename.to.empty()) {
                return {.refusal = "The new name is empty."};
            }
            switch (rename.of) {
            case Rename::Of::Type: renaming::renameType(draft, rename); break;
            case Rename::Of::Field: renaming::renameField(draft, rename); break;
            case Rename::Of::Level: renaming::renameLevel(draft, rename); break;
            case Rename::Of::Place: renaming::renamePlace(draft, rename); break;
            }
        }
        return draft.finish();
    } catch (const renaming::Refused& refused) {
        return {.refusal = refused.why};
    }
}

void saveRename(const RenamePlan& plan) {
    std::vector<FileText> files;
    for (const std::size_t level : plan.changedLevels) {
        const std::filesystem::path& file = plan.game.project->levels[level].file;
        files.push_back({file, formatLevel(*plan.game.levels[level].level, file)});
    }
    if (plan.changesTypes) {
        files.push_back({plan.game.project->types->file, formatSharedTypes(*plan.game.project->types)});
    }
    if (plan.changesProject) {
        files.push_back({plan.game.project->file, formatProject(*plan.game.project)});
    }
    writeAllOrNone(files);
}

} // namespace zonesmith
