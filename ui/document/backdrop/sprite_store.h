#pragma once

#include "zonesmith/maps/map.h"

#include <QImage>

#include <functional>
#include <unordered_map>

namespace zonesmith {

/// One tile or picture, cut out and tinted.
class Sprite {
public:
    explicit Sprite(QImage image);

    [[nodiscard]] QSize size() const { return halvings_.front().size(); }
    /// Premultiplied. It stands for the sprite when that shows as a speck.
    [[nodiscard]] QRgb average() const { return average_; }
    /// Halved until it is near `scale` times its size, since Qt's own filter shimmers below a half.
    const QImage& reducedFor(double scale);

private:
    std::vector<QImage> halvings_;
    QRgb average_;
};

/// Stands in for `readImage`, so that many maps can share their images.
using ImageReader = std::function<QImage(const QString& path, QString& error)>;

/// A map's images, and the sprites that have been cut from them so far. A missing image gives a placeholder.
class SpriteStore {
public:
    /// Adds the images to `map.files`, or a warning for each that can't be read.
    SpriteStore(const MapSource& source, Map& map, const ImageReader& read = {});

    Sprite& spriteFor(const Cutout& cutout, std::uint32_t tint);

private:
    struct Key {
        std::uint32_t image;
        std::uint32_t tint;
        QRect source;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const {
            return ((std::size_t{key.image} * 8191) + static_cast<unsigned>(key.source.x())) * 131071 +
                   static_cast<unsigned>(key.source.y());
        }
    };

    std::vector<QImage> images_;
    std::unordered_map<Key, Sprite, Hash> sprites_;
};

} // namespace zonesmith
