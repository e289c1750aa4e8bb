#include "take_file.h"

#include "choose_backdrop.h"
#include "open_folder.h"
#include "plain_text.h"
#include "point_commands.h"
#include "project_files.h"
#include "read_image.h"
#include "types_dialog.h"

#include <QFile>
#include <QFileDialog>
#include <QImageReader>

namespace zonesmith {
namespace {

enum class FileRole : std::uint8_t { LevelOrMap, Project, Folder, Types, Points, Image };

/// By its suffix, and only failing that by its content, which Qt takes for SVG whenever it is XML.
FileRole roleOfFile(const QFileInfo& file) {
    if (file.isDir()) {
        return FileRole::Folder;
    }
    const QString suffix = file.suffix().toLower();
    if (QStringList{"zones", "tmx", "tmj", "ldtk"}.contains(suffix)) {
        return FileRole::LevelOrMap;
    }
    if (isProjectFile(pathFromQt(file.filePath()))) {
        return FileRole::Project;
    }
    if (suffix == "zonetypes") {
        return FileRole::Types;
    }
    if (isPointFile(file.filePath())) {
        return FileRole::Points;
    }
    if (imageSuffixes().contains(suffix)) {
        return FileRole::Image;
    }
    QFile content(file.filePath());
    if (!file.isFile() || !content.open(QIODevice::ReadOnly)) {
        return FileRole::LevelOrMap;
    }
    const QByteArray start = content.peek(4096);
    if (start.contains("\"zonesmith-types\"")) {
        return FileRole::Types;
    }
    const QByteArray format = QImageReader::imageFormat(&content);
    const bool isImage = format.startsWith("svg") ? start.contains("<svg") : !format.isEmpty();
    return isImage ? FileRole::Image : FileRole::LevelOrMap;
}

void takeLevelOrMap(Editor& editor, const QString& path) {
    if (!openLevelOverMap(editor, path)) {
        editor.files.open(path);
    }
}

void takeBackdrop(Editor& editor, const QString& path) {
    const bool isFirstContent = editor.document().index().extent().isEmpty();
    useAsBackdrop(editor.document(), path, &editor.window);
    if (isFirstContent) {
        editor.canvas().zoomToFit();
    }
}

void takeTypes(Editor& editor, const QString& path) {
    const std::optional<SharedTypes> linked = editor.document().level().settings.sharedTypes;
    const bool hasTypes = linked && linked->error.empty();
    const QString failure = Editor::tr("The shared types can't be linked.");
    if (hasTypes && QFileInfo(pathToQt(linked->file)) != QFileInfo(path)) {
        showError(&editor.window, failure,
                  Editor::tr("This level links %1. To link %2 instead, first press Unlink in Zone > Types.")
                      .arg(pathToQt(linked->file), path));
        return;
    }
    TypesDialog dialog(editor.document(), &editor.window);
    if (const QString error = hasTypes ? QString() : dialog.linkExisting(path); !error.isEmpty()) {
        showError(&editor.window, failure, error);
        return;
    }
    dialog.exec();
}

} // namespace

void takeFile(Editor& editor, const QString& path) {
    const QFileInfo file(path);
    const QString absolute = file.absoluteFilePath();
    switch (roleOfFile(file)) {
    case FileRole::LevelOrMap: takeLevelOrMap(editor, absolute); break;
    case FileRole::Project: openProject(editor, absolute); break;
    case FileRole::Folder: openFolder(editor, absolute); break;
    case FileRole::Types: takeTypes(editor, absolute); break;
    case FileRole::Points: importPoints(editor, absolute); break;
    case FileRole::Image: takeBackdrop(editor, absolute); break;
    }
}

void chooseAndTakeFiles(Editor& editor, const QString& title, const QString& filter) {
    for (const QString& path : QFileDialog::getOpenFileNames(&editor.window, title, editor.files.folder(), filter)) {
        takeFile(editor, path);
    }
}

} // namespace zonesmith
