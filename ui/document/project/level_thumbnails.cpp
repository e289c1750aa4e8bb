#include "level_thumbnails.h"

#include "conversions.h"
#include "saved_file.h"
#include "zonesmith/project/level_extent.h"

#include <bit>

namespace zonesmith {
namespace {

constexpr int leastThumbnailPixels = 64;
constexpr int smallThumbnailPixels = 128;

std::string stampOfAll(const QStringList& files) {
    std::string stamp;
    for (const QString& file : files) {
        stamp += stampOf(file) + ' ';
    }
    return stamp;
}

} // namespace

LevelThumbnails::LevelThumbnails(QObject* parent) : QObject(parent) {
    constexpr int kilobytesEach = 96 * 1024;
    small_.setMaxCost(kilobytesEach);
    large_.setMaxCost(kilobytesEach);
}

QImage LevelThumbnails::pictureOf(const Game& game, std::size_t level, int pixels) {
    const QString key = pathToQt(game.project->levels[level].file);
    pixels =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, leastThumbnailPixels, mostPixels))));
    const bool isSmall = pixels <= smallThumbnailPixels;
    const Picture* held = (isSmall ? small_ : large_).object(key);
    const bool serves = held && held->pixels >= pixels && held->round == round_;
    if (!serves && game.levels[level].level && key != painting_) {
        // What was asked for long ago has scrolled out of view, or else is asked for again.
        constexpr std::size_t mostWanted = 256;
        std::erase_if(wanted_, [&](const Request& request) { return request.key == key; });
        wanted_.push_front({key, game.levels[level].level, pixels});
        wanted_.resize(std::min(wanted_.size(), mostWanted));
        paintNext();
    }
    held = held ? held : (isSmall ? large_ : small_).object(key);
    return held ? held->portrait.image : QImage();
}

void LevelThumbnails::paintNext() {
    if (!painting_.isEmpty()) {
        return;
    }
    if (wanted_.empty()) {
        keptProjects_.reset();
        return;
    }
    if (!keptProjects_) {
        keptProjects_.emplace();
    }
    const Request request = std::move(wanted_.front());
    wanted_.pop_front();
    painting_ = request.key;
    const Picture* held = (request.pixels <= smallThumbnailPixels ? small_ : large_).object(request.key);
    Picture former = held ? *held : Picture{};
    former.round = round_;
    worker_.start(
        [this, request, former](const Progress&) -> JobRunner::Delivery {
            const Level& level = *request.level;
            const QStringList& files = former.portrait.files;
            const bool isSameSubject = level.settings.map ? files.value(0) == pathToQt(level.settings.map->file)
                                                          : former.zonesShown.lock() == request.level;
            Picture picture = former;
            if (!isSameSubject || former.pixels < request.pixels || former.extent != extentOf(level) ||
                former.stamp != stampOfAll(files)) {
                picture.portrait = portraitist_.paint(level, request.pixels);
                picture.pixels = request.pixels;
                picture.stamp = stampOfAll(picture.portrait.files);
                picture.extent = extentOf(level);
                picture.zonesShown = request.level;
            }
            return [this, key = request.key, picture] { keep(key, picture); };
        },
        [this, request, round = round_](const std::exception_ptr&) {
            // It stays blank until the game changes, or it would be asked for without end.
            Picture blank;
            blank.pixels = request.pixels;
            blank.round = round;
            keep(request.key, blank);
        });
}

void LevelThumbnails::keep(const QString& key, Picture picture) {
    const qsizetype kilobytes = 1 + picture.portrait.image.sizeInBytes() / 1024;
    auto& cache = picture.pixels <= smallThumbnailPixels ? small_ : large_;
    cache.insert(key, new Picture(std::move(picture)), kilobytes);
    painting_.clear();
    paintNext();
    Q_EMIT ready();
}

} // namespace zonesmith
