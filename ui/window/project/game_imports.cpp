#include "game_imports.h"

#include "commit_typing.h"
#include "conversions.h"
#include "long_work.h"
#include "map_import.h"
#include "project_files.h"
#include "report_dialog.h"

#include <QMessageBox>

namespace zonesmith {
namespace {

/// An import writes level files, so what is only in their tabs would be saved unasked, or else be left behind.
bool saveLevelsBeforeImport(Editor& editor) {
    commitTyping();
    std::vector<Document*> modified;
    for (LevelView* view : editor.workspace.views()) {
        if (view->document().isModified() && editor.project.levelOf(view->document())) {
            modified.push_back(&view->document());
        }
    }
    if (modified.empty()) {
        return true;
    }
    const QString what =
        modified.size() == 1 ? modified.front()->displayName() : Editor::tr("%L1 levels").arg(modified.size());
    QMessageBox question(QMessageBox::Question, Editor::tr("Import All"),
                         Editor::tr("Import All writes the levels' files. Save the changes to %1 first?").arg(what),
                         QMessageBox::Save | QMessageBox::Cancel, &editor.window);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Save &&
           std::ranges::all_of(modified, [&](Document* document) { return editor.files.save(*document); });
}

QStringList levelChangesOf(const GameImport& imported) {
    QStringList lines;
    for (std::size_t level = 0; level < imported.levels.size(); ++level) {
        const LevelImport& one = imported.levels[level];
        if (!one.isNew && (one.summary.takesAnything() || one.summary.needsALook())) {
            QStringList said{changesText(one.summary)};
            std::ranges::transform(one.summary.remarks(), std::back_inserter(said), toQt);
            lines.append(Editor::tr("%1: %2").arg(toQt(imported.game.nameOf(level)), said.join(' ')));
        }
    }
    return lines;
}

void importAllOrThrow(Editor& editor) {
    GameImport imported;
    if (!saveLevelsBeforeImport(editor)) {
        return;
    }
    // From the disk, which is what gets written over.
    const std::filesystem::path file = editor.project.project().file;
    FileStamps read{{file, stampOfFileOrFolder(file)}};
    if (!runLongWork(Editor::tr("Importing All Maps"), [&] {
            Project project = readProjectFile(file);
            for (const ProjectLevel& level : project.levels) {
                read[level.file] = stampOfFileOrFolder(level.file);
            }
            imported = importGame(readGame(std::move(project)));
        })) {
        return;
    }
    const QStringList failures = failuresOf(imported);
    const QStringList lines = failures + sentencesOf(imported) + levelChangesOf(imported);
    const bool needsALook = std::ranges::any_of(
        imported.levels, [](const LevelImport& one) { return !one.isNew && one.summary.needsALook(); });
    if (needsALook) {
        ReportDialog question(&editor.window, Editor::tr("Import All"),
                              Editor::tr("Importing would do this. Nothing has been written yet."), lines);
        question.askFor(Editor::tr("&Import"));
        if (question.exec() != QDialog::Accepted) {
            return;
        }
    }
    for (const auto& [path, stamp] : read) {
        if (stampOfFileOrFolder(path) != stamp) {
            throw FileError(path, "", "it has changed on disk meanwhile; choose Import All again");
        }
    }
    writeImport(imported);
    editor.project.takeDiskChanges();

    const auto added = std::ranges::count(imported.levels, true, &LevelImport::isNew);
    const auto updated =
        std::ranges::count_if(imported.levels, [](const LevelImport& one) { return one.isChanged && !one.isNew; });
    const QString outcome = added + updated == 0 && failures.isEmpty()
                                ? Editor::tr("No level needed importing.")
                                : Editor::tr("Imported all levels: %L1 new, %L2 updated.").arg(added).arg(updated);
    if (!needsALook && !failures.isEmpty()) {
        ReportDialog(&editor.window, Editor::tr("Import All"), Editor::tr("Not every map could be imported."), lines)
            .exec();
    }
    Q_EMIT editor.project.notice(failures.isEmpty() ? outcome : Editor::tr("Not imported: %1").arg(failures.front()));
}

} // namespace

void importAll(Editor& editor) {
    tryOrTell(editor, Editor::tr("Nothing was imported."), [&] { importAllOrThrow(editor); });
}

void writeImport(const GameImport& imported) {
    if (!runLongWork(Editor::tr("Writing the Levels"), [&] { saveImport(imported); })) {
        throw Cancelled();
    }
}

QStringList failuresOf(const GameImport& imported) {
    QStringList lines;
    std::ranges::transform(imported.errors, std::back_inserter(lines), toQt);
    for (const LevelImport& level : imported.levels) {
        if (!level.error.empty()) {
            lines.append(toQt(level.error));
        }
    }
    lines.removeDuplicates();
    return lines;
}

QStringList sentencesOf(const GameImport& imported) {
    QStringList lines;
    std::ranges::transform(imported.lines, std::back_inserter(lines), toQt);
    return lines;
}

} // namespace zonesmith
