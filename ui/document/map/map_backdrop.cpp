#include "map_backdrop.h"

#include "grid.h"
#include "zonesmith/progress.h"

#include <QFileInfo>
#include <QThread>

namespace zonesmith {

struct MapBackdrop::Reading {
    explicit Reading(MapSource wanted) : source(std::move(wanted)) {}

    void run() {
        try {
            if (!source.file.empty()) {
                map = readMap(source);
            }
        } catch (const FileError& failure) {
            error = failure.what();
        } catch (const Cancelled&) {
            return;
        }
    }

    MapSource source;
    std::optional<Map> map;
    std::string error;
};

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

MapBackdrop::~MapBackdrop() { stopReading(); }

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

void MapBackdrop::stopReading() {
    if (const std::unique_ptr<QThread> reader = std::move(reader_)) {
        reader->requestInterruption();
        reader->wait();
    }
}

void MapBackdrop::reload() {
    constexpr qint64 mostBytesInPlace = 2'000'000;
    stopReading();
    const auto reading = std::make_shared<Reading>(source_);
    if (QFileInfo(pathToQt(source_.file)).size() <= mostBytesInPlace) {
        reading->run();
        take(*reading);
        return;
    }
    reader_.reset(QThread::create([reading] {
        const Progress untilStopped([](double) { return !QThread::currentThread()->isInterruptionRequested(); });
        const ProgressScope scope(untilStopped);
        reading->run();
    }));
    connect(reader_.get(), &QThread::finished, reader_.get(), [this, reading] { take(*reading); });
    reader_->start();
    Q_EMIT changed();
}

void MapBackdrop::take(Reading& reading) {
    warnings_.clear();
    if (reading.map) {
        Map map = *std::exchange(reading.map, {});
        painter_ = std::make_shared<MapPainter>(source_, map);
        warnings_ = std::move(map.warnings);
        files_.clear();
        std::ranges::transform(map.files, std::back_inserter(files_), pathToQt);
        if (std::exchange(tileSize_, map.tileSize) != map.tileSize && tileSize_.x > 0 && tileSize_.y > 0) {
            document_->part<Grid>().setCell(tileSize_);
        }
    } else if (!reading.error.empty()) {
        warnings_.push_back({reading.error, source_.file});
        files_.append(pathToQt(source_.file));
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
