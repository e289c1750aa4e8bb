#include "game_renaming.h"

#include "conversions.h"
#include "document.h"
#include "long_work.h"
#include "project_session.h"
#include "saved_file.h"
#include "types_link.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/types_file.h"

#include <QFileInfo>
#include <QUndoStack>

#include <algorithm>

namespace zonesmith {
namespace {

template <class Visit> void forEachOpenLevel(const ProjectSession& session, Visit visit) {
    for (std::size_t level = 0; level < session.project().levels.size(); ++level) {
        if (Document* document = session.documentOf(level)) {
            visit(level, *document);
        }
    }
}

/// Null when no open level has them.
SharedTypesFile* openTypesOf(const ProjectSession& session) {
    const std::optional<SharedTypes>& types = session.project().types;
    SharedTypesFile* found = nullptr;
    forEachOpenLevel(session, [&](std::size_t, Document& document) {
        SharedTypesFile* file = document.typesLink().file();
        if (file && types && QFileInfo(pathToQt(file->present().file)) == QFileInfo(pathToQt(types->file))) {
            found = file;
        }
    });
    return found;
}

/// Why saving the tabs would replace someone's work, or lose their own.
QString obstacleToSaving(const ProjectSession& session, const SharedTypesFile* types) {
    QString obstacle;
    if (types && !types->clashes().empty()) {
        obstacle = Document::tr("%1 has changed on disk where you edited it. Save it first.")
                       .arg(pathToQt(types->present().file.filename()));
    }
    forEachOpenLevel(session, [&](std::size_t, Document& document) {
        if (document.savedFile().isChanged()) {
            obstacle = Document::tr("%1 has changed on disk. Save or reload it first.").arg(document.displayName());
        } else if (document.typesLink().hasUnsavedEdits() && document.typesLink().file() != types) {
            obstacle =
                Document::tr("%1 has unsaved types in a file of its own. Save it first.").arg(document.displayName());
        }
    });
    return obstacle;
}

template <class Item> void takeRenamedItems(Draft<Item>& draft, const Collection<Item>& renamed) {
    renamed.forEach([&](Slot slot, const Item& item) {
        if (&draft[slot] != &item) {
            draft.modify(slot) = item;
        }
    });
}

/// Its file holds `renamed` now.
void takeRenamedLevel(Document& document, const Level& renamed) {
    document.edit(Document::tr("Rename in This Level"), [&](Edit& edit) {
        takeRenamedItems(edit.zones, renamed.zones);
        takeRenamedItems(edit.probes, renamed.probes);
        edit.settings() = renamed.settings;
        // These follow their own file.
        edit.settings().sharedTypes = edit.level().settings.sharedTypes;
    });
    document.savedFile().setStamp(stampOf(document.path()));
    document.undoStack().setClean();
}

void runOrThrow(const QString& title, const std::function<void()>& work) {
    if (!runLongWork(title, work)) {
        throw Cancelled();
    }
}

} // namespace

Game withOpenLevels(const ProjectSession& session, Game game) {
    forEachOpenLevel(session, [&](std::size_t level, const Document& document) {
        game.levels[level].level = std::make_shared<const Level>(document.level());
    });
    if (const SharedTypesFile* types = openTypesOf(session)) {
        Project project = *game.project;
        project.types = types->present();
        project.types->file = session.project().types->file;
        game.project = std::make_shared<const Project>(std::move(project));
    }
    return game;
}

std::vector<Document*> unsavedLevels(const ProjectSession& session) {
    std::vector<Document*> unsaved;
    forEachOpenLevel(session, [&](std::size_t, Document& document) {
        if (document.isModified()) {
            unsaved.push_back(&document);
        }
    });
    return unsaved;
}

QString renameThroughGame(ProjectSession& session, std::span<const Rename> renames) {
    // Zone > Types would put back the types that it started from.
    if (const SharedTypesFile* types = openTypesOf(session);
        types && loadSharedTypes(types->present().file).types != types->onDisk()) {
        return Document::tr("The shared types have changed on disk. Cancel, and try again.");
    }
    // The report may lag the disk, and what it lacks would be written over.
    session.takeDiskChanges();
    Game game;
    runOrThrow(Document::tr("Reading the Game"),
               [&, file = session.project().file] { game = readGame(readProjectFile(file)); });
    if (game.project->levels != session.project().levels) {
        return Document::tr("The project has just changed on disk. Try again.");
    }
    SharedTypesFile* types = openTypesOf(session);
    if (types) {
        types->refresh();
    }
    if (QString obstacle = obstacleToSaving(session, types); !obstacle.isEmpty()) {
        return obstacle;
    }

    game = withOpenLevels(session, std::move(game));
    RenamePlan plan;
    runOrThrow(Document::tr("Renaming"), [&] { plan = planRename(game, renames); });
    if (!plan.refusal.empty()) {
        return toQt(plan.refusal);
    }
    for (const Document* document : unsavedLevels(session)) {
        if (const std::size_t level = *session.levelOf(*document); std::ranges::count(plan.changedLevels, level) == 0) {
            plan.changedLevels.push_back(level);
        }
    }
    plan.changesTypes = plan.changesTypes || (types && types->isModified());
    runOrThrow(Document::tr("Saving the Levels"), [&] { saveRename(plan); });

    if (types && plan.changesTypes) {
        types->markSaved();
    }
    for (const std::size_t level : plan.changedLevels) {
        if (Document* document = session.documentOf(level)) {
            takeRenamedLevel(*document, *plan.game.levels[level].level);
        }
    }
    session.takeDiskChanges();
    return {};
}

} // namespace zonesmith
