#include "walk_sources.h"

#include "conversions.h"
#include "plain_text.h"
#include "progress_dialog.h"
#include "walk_edits.h"
#include "walk_player.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/map.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>

namespace zonesmith {
namespace {

/// A walk is saved in the level, and traced again after each edit.
constexpr std::size_t mostWalkPositions = 10'000;

/// Throws FileError.
void addWalkFrom(Document& document, const std::filesystem::path& file, std::vector<Vec2> path, std::string name) {
    if (path.empty() || path.size() > mostWalkPositions) {
        throw FileError(file, "",
                        "a walk takes from 1 to " + std::to_string(mostWalkPositions) + " points, and this has " +
                            std::to_string(path.size()));
    }
    for (std::size_t number = 0; number < path.size(); ++number) {
        const Vec2 at = path[number];
        if (!isFinite(at) || std::max(std::abs(at.x), std::abs(at.y)) > maxCoordinate) {
            throw FileError(file, "point " + std::to_string(number + 1), "it is not finite, or is out of range");
        }
        path[number] = roundTo(document.level().settings.precision, at);
    }
    const Box bounds = boundsOf(path);
    addWalk(document, std::move(path), std::move(name));
    Q_EMIT document.revealRequested(bounds);
}

void showWalkError(QWidget* parent, const QString& cause) {
    showError(parent, WalkPlayer::tr("No walk was added."), cause);
}

} // namespace

void addWalkFromPointFile(Document& document, QWidget* parent) {
    const QString file = QFileDialog::getOpenFileName(
        parent, WalkPlayer::tr("Walk from a Point File"), QFileInfo(document.path()).path(),
        WalkPlayer::tr("Point files (*.csv *.tsv *.txt *.log);;All files (*)"));
    if (file.isEmpty()) {
        return;
    }
    try {
        PointTable table;
        const auto load = [&](const Progress& progress) { table = loadPointTable(pathFromQt(file), progress); };
        if (runWithProgress(parent, WalkPlayer::tr("Reading %1").arg(QFileInfo(file).fileName()), load)) {
            addWalkFrom(document, pathFromQt(file), std::move(table.points),
                        QFileInfo(file).completeBaseName().toStdString());
        }
    } catch (const FileError& error) {
        showWalkError(parent, toQt(error.what()));
    }
}

void addWalkFromMap(Document& document, QWidget* parent) {
    const std::optional<MapSource> source = document.level().settings.map;
    if (!source) {
        showWalkError(parent, WalkPlayer::tr("This level lies over no Tiled or LDtk map."));
        return;
    }
    try {
        const Map map = readMap(*source);
        std::vector<const MapPath*> paths;
        QStringList titles;
        for (const MapLayer& layer : map.layers) {
            for (const MapPath& path : layer.paths) {
                paths.push_back(&path);
                titles.append(WalkPlayer::tr("%1. %2, in %3 (%4 points)")
                                  .arg(QString::number(paths.size()),
                                       path.name.empty() ? WalkPlayer::tr("Unnamed") : toQt(path.name),
                                       toQt(layer.name), QString::number(path.points.size())));
            }
        }
        if (paths.empty()) {
            throw FileError(source->file, "", "the map has no polylines or paths");
        }
        bool isChosen = false;
        const QString title = QInputDialog::getItem(parent, WalkPlayer::tr("Walk from the Map"),
                                                    WalkPlayer::tr("&Polyline or path:"), titles, 0, false, &isChosen);
        if (const qsizetype row = titles.indexOf(title); isChosen && row >= 0) {
            const MapPath& path = *paths[static_cast<std::size_t>(row)];
            addWalkFrom(document, source->file, path.points, path.name);
        }
    } catch (const FileError& error) {
        showWalkError(parent, toQt(error.what()));
    }
}

} // namespace zonesmith
