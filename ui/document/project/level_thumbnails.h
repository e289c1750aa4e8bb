#pragma once

#include "job_runner.h"
#include "level_portrait.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/game.h"

#include <deque>

namespace zonesmith {

/// Pictures of a game's levels, painted on another thread when they are first asked for. Those that were not asked for
/// lately are dropped when all take too much memory.
class LevelThumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int mostPixels = 2048;

    explicit LevelThumbnails(QObject* parent = nullptr);

    /// The best that there is now, which may be null, smaller or larger. `ready` follows when a better one has been
    /// painted. Call it as you paint: the latest to be asked for come first. `pixels` is for the longer side.
    [[nodiscard]] QImage pictureOf(const Game& game, std::size_t level, int pixels);

    /// Call when the game has changed. Pictures are painted again as they are asked for, if their files differ.
    void lookAgain() { ++round_; }

Q_SIGNALS:
    void ready();

private:
    struct Picture {
        LevelPortraitist::Portrait portrait;
        int pixels = 0;
        std::string stamp; ///< Of its files.
        Box extent;
        std::weak_ptr<const Level> zonesShown;
        std::size_t round = 0;
    };
    struct Request {
        QString key;
        std::shared_ptr<const Level> level;
        int pixels = 0;
    };

    void paintNext();
    void keep(const QString& key, Picture picture);

    // Apart, so that a look at a few levels from close up does not cost the small pictures of all.
    QCache<QString, Picture> small_;
    QCache<QString, Picture> large_;
    std::deque<Request> wanted_;
    QString painting_;
    std::size_t round_ = 0;
    std::optional<KeptMapFiles> keptProjects_; ///< While pictures are wanted.
    LevelPortraitist portraitist_;
    JobRunner worker_;
};

} // namespace zonesmith
