#include "walk_sources.h"

#include "conversions.h"
#include "plain_text.h"
#include "point_units_dialog.h"
#include "progress_dialog.h"
#include "walk_edits.h"
#include "walk_player.h"
#include "zonesmith/authoring/points/body_paths.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/map.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>

namespace zonesmith {
namespace {

/// A walk is saved in the level, and traced again after each edit.
constexpr std::size_t mostWalkPositions = 10'000;
constexpr std::size_t mostWalksOfLog = 100;

/// Throws FileError unless the points make a walk.
void checkWalkPath(const std::filesystem::path& file, const Walk& walk, const PointUnits& units = {}) {
    const std::string owner = walk.name.empty() ? "" : '"' + walk.name + '"';
    if (walk.path.empty() || walk.path.size() > mostWalkPositions) {
        throw FileError(file, owner,
                        "a walk takes from 1 to " + std::to_string(mostWalkPositions) + " points, and this has " +
                            std::to_string(walk.path.size()));
    }
    for (std::size_t number = 0; number < walk.path.size(); ++number) {
        if (!isPlaceable(units.toPixels(walk.path[number]))) {
            throw FileError(file, "point " + std::to_string(number + 1) + (owner.empty() ? "" : " of " + owner),
                            "it is not finite, or is out of range");
        }
    }
}

void placeWalks(Document& document, std::vector<Walk> walks, const PointUnits& units = {}) {
    for (Walk& walk : walks) {
        for (Vec2& at : walk.path) {
            at = roundTo(document.level().settings.precision, units.toPixels(at));
        }
    }
    const Box bounds = boundsOf(walks.front().path);
    addWalks(document, std::move(walks));
    Q_EMIT document.revealRequested(bounds);
}

/// Throws FileError.
void addWalksOfLog(Document& document, const QFileInfo& source, const PointTable& log, QWidget* parent) {
    const std::filesystem::path file = pathFromQt(source.filePath());
    if (log.bodyCount() > mostWalksOfLog) {
        throw FileError(file, "",
                        "a log gives at most " + std::to_string(mostWalksOfLog) + " walks, and this has " +
                            std::to_string(log.bodyCount()) + " bodies");
    }
    std::vector<Walk> walks = walksOfLog(log);
    for (const Walk& walk : walks) {
        checkWalkPath(file, walk);
    }
    const std::optional<PointUnits> units = askForUnits(document, log.points, source.fileName(), parent);
    if (!units) {
        return;
    }
    for (Walk& walk : walks) {
        checkWalkPath(file, walk, *units);
        walk.name = source.completeBaseName().toStdString() + (walks.size() == 1 ? "" : ": " + walk.name);
    }
    QStringList summary{WalkPlayer::tr("Walks from %1: %2.").arg(source.fileName(), QString::number(walks.size()))};
    for (const std::string& note : log.notes) {
        summary.append(WalkPlayer::tr("At %1.").arg(toQt(note)));
    }
    placeWalks(document, std::move(walks), *units);
    Q_EMIT document.notice(summary.join(' '));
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
        PointTable log;
        const auto load = [&](const Progress& progress) {
            log = parsePointLog(readTextFile(pathFromQt(file)), pathFromQt(file), {}, progress);
        };
        if (runWithProgress(parent, WalkPlayer::tr("Reading %1").arg(QFileInfo(file).fileName()), load)) {
            addWalksOfLog(document, QFileInfo(file), log, parent);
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
            Walk walk;
            walk.name = path.name;
            walk.path = path.points;
            checkWalkPath(source->file, walk);
            placeWalks(document, {walk});
        }
    } catch (const FileError& error) {
        showWalkError(parent, toQt(error.what()));
    }
}

} // namespace zonesmith
