#include "open_folder.h"

#include "conversions.h"
#include "game_imports.h"
#include "long_work.h"
#include "nearby_levels.h"
#include "new_project_dialog.h"
#include "project_files.h"
#include "report_dialog.h"

#include <QAction>
#include <QFileDialog>

namespace zonesmith {
namespace {

QStringList projectsIn(const QDir& folder) {
    QStringList paths;
    for (const QFileInfo& file : folder.entryInfoList({'*' + toQt(projectSuffix)}, QDir::Files)) {
        paths.append(file.absoluteFilePath());
    }
    return paths;
}

bool takesMapsFrom(const QString& project, const QString& folder) {
    try {
        return std::ranges::any_of(readProjectFile(pathFromQt(project)).mapFolders,
                                   [&](const auto& maps) { return nameOneFile(maps, pathFromQt(folder)); });
    } catch (const FileError&) {
        return false;
    }
}

/// Those in the folder, or failing that one that was made of it and written elsewhere.
QStringList projectsOfFolder(const QString& folder) {
    if (QStringList here = projectsIn(folder); !here.isEmpty()) {
        return here;
    }
    for (const QString& path : LevelFiles::recent() + projectsIn(QFileInfo(folder).dir())) {
        if (isProjectFile(pathFromQt(path)) && takesMapsFrom(path, folder)) {
            return {path};
        }
    }
    return {};
}

bool openProjectAtWorld(Editor& editor, const QString& path) {
    if (!openProject(editor, path)) {
        return false;
    }
    if (QAction& world = editor.commands["showWorld"]; !world.isChecked()) {
        world.trigger();
    }
    return true;
}

void makeProjectOf(Editor& editor, const QString& folder) {
    NewProjectDialog dialog(folder, &editor.window);
    const QString failure = Editor::tr("No project was made.");
    GameImport made;
    const auto make = [&] {
        const std::filesystem::path file = pathFromQt(dialog.path());
        if (!runLongWork(Editor::tr("Reading the Game's Maps"), [&] { made = makeGame(pathFromQt(folder), file); })) {
            throw Cancelled();
        }
    };
    if (dialog.exec() != QDialog::Accepted || !tryOrTell(editor, failure, make) ||
        !tryOrTell(editor, failure, [&] { writeImport(made); }) || !openProjectAtWorld(editor, dialog.path())) {
        return;
    }
    const std::size_t count = made.game.levels.size();
    const QString name = QFileInfo(dialog.path()).fileName();
    const QString headline = count == 1 ? Editor::tr("%1 has 1 level.").arg(name)
                                        : Editor::tr("%1 has %2 levels.").arg(name, QString("%L1").arg(count));
    ReportDialog(
        &editor.window, Editor::tr("Project Made"),
        Editor::tr("%1 What was guessed can be corrected: doors in the Project menu, and walls in the Inspector.")
            .arg(headline),
        failuresOf(made) + sentencesOf(made))
        .exec();
}

} // namespace

void openFolder(Editor& editor, const QString& folder) {
    const QString clean = QDir::cleanPath(folder);
    const QStringList projects = projectsOfFolder(clean);
    if (projects.isEmpty()) {
        makeProjectOf(editor, clean);
        return;
    }
    const QString path = projects.size() == 1
                             ? projects.front()
                             : QFileDialog::getOpenFileName(&editor.window, Editor::tr("Which Project?"), clean,
                                                            Editor::tr("Zonesmith projects (*.zoneproject)"));
    if (!path.isEmpty()) {
        openProjectAtWorld(editor, path);
    }
}

void chooseAndOpenFolder(Editor& editor) {
    const QString folder =
        QFileDialog::getExistingDirectory(&editor.window, Editor::tr("Open a Game's Folder"), editor.files.folder());
    if (!folder.isEmpty()) {
        openFolder(editor, folder);
    }
}

} // namespace zonesmith
