#include "example_copy.h"

#include "conversions.h"
#include "project_files.h"
#include "zonesmith/base/files.h"
#include "zonesmith/project/file_batch.h"

#include <QDir>
#include <QDirIterator>
#include <QStandardPaths>

namespace zonesmith {
namespace {

/// The copies can be written, whatever the originals' permissions. A file that is there already stays as it is.
void copyMissingFiles(const QDir& from, const QDir& to) {
    std::vector<FileText> files;
    for (QDirIterator originals(from.path(), QDir::Files, QDirIterator::Subdirectories); originals.hasNext();) {
        const QString original = originals.next();
        if (const QString copy = to.filePath(from.relativeFilePath(original)); !QFileInfo::exists(copy)) {
            files.push_back({pathFromQt(copy), readFile(pathFromQt(original))});
        }
    }
    writeAllOrNone(files);
}

} // namespace

void openExampleGame(Editor& editor, const QString& projectFile) {
    const QFileInfo original(projectFile);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/examples/" +
                      original.dir().dirName());
    const QString copy = folder.filePath(original.fileName());
    const bool isThere = QFileInfo::exists(copy) || tryOrTell(editor, Editor::tr("The example can't be copied."),
                                                              [&] { copyMissingFiles(original.dir(), folder); });
    if (isThere && openProject(editor, copy)) {
        const Project& project = editor.project.project();
        const auto start = project.starts.empty() ? std::nullopt : project.findLevel(project.starts.front());
        if (start && !editor.project.levelOf(editor.document())) {
            openProjectLevel(editor, *start);
        }
        Q_EMIT editor.project.notice(
            Editor::tr("This is your own copy, in %1").arg(QDir::toNativeSeparators(folder.path())));
    }
}

} // namespace zonesmith
