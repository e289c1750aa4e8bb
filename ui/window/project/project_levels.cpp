#include "project_levels.h"

#include "conversions.h"
#include "levels_panel.h"
#include "nearby_levels.h"
#include "project_files.h"
#include "zonesmith/project/game_import.h"

#include <QMessageBox>
#include <QPushButton>

namespace zonesmith {
namespace {

bool saveAmongProjectLevels(Editor& editor) {
    Document& document = editor.document();
    if (!document.path().isEmpty()) {
        return editor.files.save(document);
    }
    const QString folder = pathToQt(editor.project.project().levelFolder);
    return editor.files.saveAs(document, QFileInfo(folder).isDir() ? folder : QFileInfo(editor.project.path()).path());
}

} // namespace

void addLevelToProject(Editor& editor) {
    Document& document = editor.document();
    if (!saveAmongProjectLevels(editor) || editor.project.levelOf(document)) {
        return;
    }
    tryOrTell(editor, Editor::tr("The level was not added."), [&] {
        const std::filesystem::path file = pathFromQt(document.path());
        Project planned = readProjectFile(editor.project.project().file);
        const std::string name = addLevel(planned, document.level(), file);
        // The level first: one that names a project which does not list it says so, and the reverse would not.
        document.saveAs(document.path(), [&](Settings& settings) {
            // What it had from another project is not lost.
            if (settings.project && !nameOneFile(settings.project->file, planned.file)) {
                leaveProject(settings);
            }
            inherit(settings, planned, name);
        });
        editor.project.editProject([&](Project& project) { addLevel(project, document.level(), file); });
        editor.docks.levels().highlight(editor.project.levelOf(document));
        Q_EMIT document.notice(Editor::tr("Added %1 to the project.").arg(toQt(name)));
    });
}

void removeLevelFromProject(Editor& editor, std::size_t level) {
    const Game game = editor.project.game();
    const std::string& name = game.nameOf(level);
    QStringList sentences{Editor::tr("Remove %1 from the project?\n\nNo file is deleted.").arg(toQt(name))};
    if (const std::filesystem::path& map = game.project->levels[level].map;
        !map.empty() && !game.levels[level].hasLostMap) {
        sentences << Editor::tr("Its map is left out from now on.");
    }
    const auto doors = std::ranges::count_if(editor.project.report().links, [&](const Link& link) {
        return link.level != level && link.to && link.to->level == level;
    });
    if (doors > 0) {
        sentences << (doors == 1 ? Editor::tr("1 door leads to it.") : Editor::tr("%L1 doors lead to it.").arg(doors));
    }
    QMessageBox question(QMessageBox::Question, Editor::tr("Remove Level"), sentences.join(' '), QMessageBox::Cancel,
                         &editor.window);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* remove = question.addButton(Editor::tr("&Remove"), QMessageBox::AcceptRole);
    question.exec();
    if (question.clickedButton() != remove) {
        return;
    }
    editProjectOrTell(editor, [&](Project& project) {
        if (project.levels != game.project->levels) {
            throw FileError(project.file, "", "its levels have just changed on disk; try again");
        }
        removeLevel(project, game, level);
    });
}

bool isStartLevel(const Project& project, std::size_t level) {
    return std::ranges::count(project.starts, project.levels[level].name) > 0;
}

void toggleStartLevel(Editor& editor, std::size_t level) {
    const std::string name = editor.project.game().nameOf(level);
    const bool wasStart = isStartLevel(editor.project.project(), level);
    editProjectOrTell(editor, [&](Project& project) {
        std::erase(project.starts, name);
        if (!wasStart) {
            project.starts.push_back(name);
        }
    });
}

} // namespace zonesmith
