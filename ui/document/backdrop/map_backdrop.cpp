#include "map_backdrop.h"

#include "grid.h"
#include "saved_file.h"
#include "zonesmith/base/paths.h"

#include <QFileInfo>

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
        }
    }

    MapSource source;
    std::optional<Map> map;
    std::string error;
};

MapBackdrop::MapBackdrop(Document& document) : document_(&document) {
    // Polling also works while a file is away, and across links and network drives.
    constexpr int lookMilliseconds = 250;
    connect(&looking_, &QTimer::timeout, this, &MapBackdrop::look);
    looking_.start(lookMilliseconds);
    connect(&document, &Document::changed, this, &MapBackdrop::follow);
    follow();
}

void MapBackdrop::follow() {
    const std::optional<MapSource>& map = document_->level().settings.map;
    MapSource wanted =
        map ? MapSource{.file = map->file, .part = map->part, .relocations = map->relocations} : MapSource{};
    wanted.startsAtOrigin = map && map->startsAtOrigin;
    // Of the rules, only those that make paths show in the picture.
    if (map && map->rules && std::ranges::count(map->rules->objects, Role::Path, &ObjectRule::role) > 0) {
        wanted.rules = {.objects = map->rules->objects};
        std::erase_if(wanted.rules->objects, [](const ObjectRule& rule) { return rule.role != Role::Path; });
    }
    if (wanted != source_) {
        source_ = wanted;
        painter_.reset();
        map_.reset();
        read_.clear();
        if (!source_.file.empty()) {
            read_[pathToQt(source_.file)] = stampOf(pathToQt(source_.file));
        }
        reload();
    }
}

void MapBackdrop::look() {
    // A world of a thousand level files is looked at less often, so that looking takes little of the window's time.
    constexpr std::size_t filesPerLook = 100;
    if (++looksSkipped_ <= read_.size() / filesPerLook) {
        return;
    }
    looksSkipped_ = 0;
    std::map<QString, std::string> present = read_;
    for (auto& [file, stamp] : present) {
        stamp = stampOf(file);
    }
    // Editors save in several steps, so a change must first have settled.
    if (std::exchange(lastSeen_, present) == present && present != read_) {
        read_ = std::move(present);
        reload();
        Q_EMIT changedOnDisk();
        document_->recheckFiles();
    }
}

void MapBackdrop::reload() {
    constexpr qint64 mostBytesInPlace = 2'000'000;
    reader_.abandon();
    const auto reading = std::make_shared<Reading>(source_);
    if (QFileInfo(pathToQt(source_.file)).size() <= mostBytesInPlace) {
        reading->run();
        take(*reading);
        return;
    }
    reader_.start(
        [this, reading](const Progress&) -> JobRunner::Delivery {
            reading->run();
            return [this, reading] { take(*reading); };
        },
        [this, reading](const std::exception_ptr& failure) {
            reading->error = utf8FromPath(source_.file) + " can't be shown: " + causeOf(failure) + ".";
            take(*reading);
        });
    Q_EMIT changed();
}

void MapBackdrop::take(Reading& reading) {
    warnings_.clear();
    if (reading.map) {
        Map map = *std::exchange(reading.map, {});
        painter_ = std::make_shared<MapPainter>(source_, map);
        warnings_ = map.warnings;
        std::vector<std::filesystem::path> files = std::move(map.files);
        for (const MapWarning& warning : warnings_) {
            if (!warning.missing.empty()) {
                files.push_back(relocated(source_, warning.missing));
            }
        }
        // A version that was noted before the reading stays, so that a change during it is seen as another.
        const std::map<QString, std::string> noted = std::exchange(read_, {});
        for (const std::filesystem::path& file : files) {
            const QString path = pathToQt(file);
            read_[path] = noted.contains(path) ? noted.at(path) : stampOf(path);
        }
        if (std::exchange(tileSize_, map.tileSize) != map.tileSize && tileSize_.x > 0 && tileSize_.y > 0) {
            document_->grid().setCell(tileSize_);
        }
        map_ = std::make_shared<const Map>(std::move(map));
    } else if (!reading.error.empty()) {
        warnings_.push_back({reading.error, source_.file});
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
                pathFrom(found.parent_path(), warning.missing.lexically_relative(missing.parent_path()));
            if (!warning.missing.empty() && QFileInfo(pathToQt(beside)).isFile()) {
                map->relocations[normalPath(warning.missing)] = beside;
            }
        }
        map->relocations[normalPath(missing)] = found;
    });
}

} // namespace zonesmith
