#include "project_files.h"

#include "conversions.h"
#include "door_findings.h"
#include "nearby_levels.h"
#include "plain_text.h"

namespace zonesmith {
namespace {

bool isOpenProject(const Editor& editor, const QString& path) {
    return editor.project.isOpen() && nameOneFile(editor.project.project().file, pathFromQt(path));
}

/// The levels of the one before stay open, each by itself.
void openProjectOf(Editor& editor, const Document& document) {
    const std::optional<ProjectLink>& link = document.level().settings.project;
    if (link && link->error.empty() && !document.path().isEmpty() && !editor.project.levelOf(document) &&
        !isOpenProject(editor, pathToQt(link->file))) {
        try {
            editor.project.open(pathToQt(link->file));
        } catch (const FileError& error) {
            Q_EMIT editor.project.notice(toQt(error.what()));
        }
    }
}

/// A report may be of the level as it was before an edit, or before it was opened.
std::optional<ItemRef> sameItemIn(const Level& now, const Level& before, ItemRef item) {
    const auto find = [&](const auto& present, const auto& former) -> std::optional<Slot> {
        if (!former.has(item.slot)) {
            return std::nullopt;
        }
        const std::string& id = former[item.slot].id;
        return present.has(item.slot) && present[item.slot].id == id ? item.slot : present.find(id);
    };
    const std::optional<Slot> slot = item.isMarker ? find(now.probes, before.probes) : find(now.zones, before.zones);
    item.slot = slot.value_or(0);
    return slot ? std::optional(item) : std::nullopt;
}

void showSpot(Editor& editor, Spot spot) {
    if (!editor.project.isOpen() || spot.level >= editor.project.game().levels.size()) {
        return;
    }
    const std::shared_ptr<const Level> reported = editor.project.game().levels[spot.level].level;
    Document* document = openProjectLevel(editor, spot.level);
    if (!document) {
        return;
    }
    if (const auto item = spot.item && reported ? sameItemIn(document->level(), *reported, *spot.item) : std::nullopt) {
        document->goTo(*item);
    } else if (spot.at) {
        document->select({});
        Q_EMIT document->revealRequested(Box::around(*spot.at, 0));
        Q_EMIT document->notice(
            Editor::tr("The view is on (%1, %2).").arg(numberText(spot.at->x), numberText(spot.at->y)));
    }
}

} // namespace

void connectProject(Editor& editor) {
    ProjectSession* session = &editor.project;
    QObject::connect(&editor.workspace, &Workspace::added, session, [&editor](LevelView& view) {
        editor.project.watch(view.document());
        QObject::connect(&editor.project, &ProjectSession::statusChanged, &view.document().doorFindings(),
                         &DoorFindings::statusChanged);
        openProjectOf(editor, view.document());
    });
    QObject::connect(session, &ProjectSession::goToRequested, &editor.workspace,
                     [&editor](const Spot& spot) { showSpot(editor, spot); });
    QObject::connect(session, &ProjectSession::notice, &editor.workspace,
                     [&editor](const QString& message) { Q_EMIT editor.document().notice(message); });
    QObject::connect(session, &ProjectSession::changed, &editor.workspace, &Workspace::stateChanged);
}

bool openProject(Editor& editor, const QString& path) {
    if (isOpenProject(editor, path)) {
        return true;
    }
    return tryOrTell(editor, Editor::tr("The project can't be opened."), [&] {
        // Nothing is closed for a project that can't be read.
        static_cast<void>(readProjectFile(pathFromQt(path)));
        if (!closeProject(editor)) {
            throw Cancelled();
        }
        editor.project.open(path);
        LevelFiles::remember(path);
    });
}

bool closeProject(Editor& editor) {
    std::vector<LevelView*> views = editor.workspace.views();
    std::erase_if(views, [&](LevelView* view) { return !editor.project.levelOf(view->document()); });
    if (!editor.files.closeAll(views)) {
        return false;
    }
    editor.project.close();
    return true;
}

Document* openProjectLevel(Editor& editor, std::size_t level) {
    const QString path = pathToQt(editor.project.project().levels[level].file);
    if (!editor.files.open(path)) {
        return nullptr;
    }
    // Until then, a new tab's canvas has no size to bring anything into.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return &editor.document();
}

bool openLevelOverMap(Editor& editor, const QString& map) {
    if (!editor.project.isOpen()) {
        return false;
    }
    const std::filesystem::path file = pathFromQt(map);
    QStringList levels;
    for (const ProjectLevel& level : editor.project.project().levels) {
        if (!level.map.empty() && nameOneFile(level.map, file)) {
            levels.append(pathToQt(level.file));
        }
    }
    if (levels.size() == 1) {
        editor.files.open(levels.front());
    } else if (!levels.empty()) {
        editor.docks.reveal("levels");
        Q_EMIT editor.project.notice(Editor::tr("%1 holds %L2 of this project's levels. Choose one from the list.")
                                         .arg(pathToQt(file.filename()))
                                         .arg(levels.size()));
    }
    return !levels.empty();
}

bool editProjectOrTell(Editor& editor, const std::function<void(Project&)>& editing) {
    return tryOrTell(editor, Editor::tr("The project was not changed."), [&] { editor.project.editProject(editing); });
}

bool tryOrTell(Editor& editor, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const FileError& error) {
        showError(&editor.window, failure, toQt(error.what()));
        return false;
    }
}

} // namespace zonesmith
