#pragma once

#include "zonesmith/model/level.h"

#include <QCache>
#include <QImage>

namespace zonesmith {

/// Paints whole levels small. It keeps the tilesets that it has read, as a game's maps share them. For one thread.
class LevelPortraitist {
public:
    struct Portrait {
        QImage image;
        QStringList files; ///< Those that it was painted from.
    };

    LevelPortraitist();

    /// Of `extentOf(level)`, with `pixels` on its longer side. Walls stand in for art that is missing, and zones for a
    /// map. Throws Cancelled.
    [[nodiscard]] Portrait paint(const Level& level, int pixels);

private:
    /// Returns false if the map can't be read.
    bool paintMap(const Level& level, const Box& extent, Portrait& portrait);
    [[nodiscard]] QImage sharedImage(const QString& path);

    QCache<QString, QImage> images_;
};

} // namespace zonesmith
