#include "map_backdrop.h"

#include "grid.h"

#include <QFileInfo>

namespace zonesmith {

MapBackdrop::MapBackdrop(Document& document) : document_(&document) {
    // Editors save in several steps, and often by replacing the file.
    constexpr int settleMilliseconds = 250;
    settling_.setSingleShot(true);
    settling_.setInterval(settleMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        reload();
        Q_EMIT document_->notice(tr("The map was reloaded. File > Import Map Again updates its zones."));
    });
    connect(&document, &Document::changed, this, &MapBackdrop::follow);
    follow();
}

void MapBackdrop::follow() {
    const std::optional<MapSource>& map = document_->level().settings.map;
    const MapSource wanted =
        map ? MapSource{.file = map->file, .part = map->part, .relocations = map->relocations} : MapSource{};
    if (wanted != source_) {
        source_ = wanted;
        painter_.reset();
        files_.clear();
        reload();
    }
}

void MapBackdrop::reload() {
    warnings_.clear();
    if (!source_.file.empty()) {
        try {
            Map map = readMap(source_);
            painter_ = std::make_shared<MapPainter>(source_, map);
            warnings_ = std::move(map.warnings);
            files_.clear();
            std::ranges::transform(map.files, std::back_inserter(files_), pathToQt);
            if (std::exchange(tileSize_, map.tileSize) != map.tileSize && tileSize_.x > 0 && tileSize_.y > 0) {
                document_->part<Grid>().setCell(tileSize_);
            }
        } catch (const FileError& error) {
            warnings_.push_back({error.what(), source_.file});
            files_.append(pathToQt(source_.file));
        }
    }
    if (!watcher_.files().isEmpty()) {
        watcher_.removePaths(watcher_.files());
    }
    files_.removeDuplicates();
    for (const QString& file : std::as_const(files_)) {
        if (QFileInfo::exists(file)) {
            watcher_.addPath(file);
        }
    }
    Q_EMIT changed();
}

void MapBackdrop::relocate(const std::filesystem::path& missing, const std::filesystem::path& found) {
    document_->edit(tr("Relocate File"), [&](Edit& edit) {
        std::optional<MapSource>& map = edit.settings().map;
        if (!map) {
            return;
        }
        if (missing == map->file) {
            map->file = found;
            return;
        }
        for (const MapWarning& warning : warnings_) {
            const auto beside =
                (found.parent_path() / warning.missing.lexically_relative(missing.parent_path())).lexically_normal();
            if (!warning.missing.empty() && QFileInfo(pathToQt(beside)).isFile()) {
                map->relocations[warning.missing.lexically_normal()] = beside;
            }
        }
        map->relocations[missing.lexically_normal()] = found;
    });
}

} // namespace zonesmith
