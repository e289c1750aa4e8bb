#include "sprite_store.h"

#include "conversions.h"
#include "read_image.h"

#include <QPainter>

namespace zonesmith {
namespace {

template <class Recolor> void recolor(QImage& image, Recolor change) {
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::transform(row, row + image.width(), row, change);
    }
}

QImage placeholderImage() {
    QImage image(32, 32, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(140, 130, 150, 70));
    QPainter painter(&image);
    painter.setPen(QColor(150, 110, 170, 130));
    painter.drawRect(0, 0, 31, 31);
    painter.drawLine(0, 31, 31, 0);
    return image;
}

} // namespace

Sprite::Sprite(QImage image)
    : halvings_{std::move(image)},
      average_(*reinterpret_cast<const QRgb*>(
          halvings_.front().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).constBits())) {}

const QImage& Sprite::reducedFor(double scale) {
    std::size_t level = 0;
    while (scale <= 0.5 && std::min(halvings_[level].width(), halvings_[level].height()) > 1) {
        scale *= 2;
        if (++level == halvings_.size()) {
            const QImage& last = halvings_.back();
            halvings_.push_back(last.scaled(last.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }
    return halvings_[level];
}

SpriteStore::SpriteStore(const MapSource& source, Map& map, const ImageReader& read) {
    std::map<std::filesystem::path, QImage> byFile;
    for (const MapImage& wanted : map.picture.images) {
        const auto [known, isNew] = byFile.try_emplace(wanted.file);
        if (isNew && !wanted.file.empty()) {
            const std::filesystem::path file = relocated(source, wanted.file);
            QString error;
            known->second = read ? read(pathToQt(file), error) : readImage(pathToQt(file), error);
            map.files.push_back(file);
            const auto isWarnedOf = [&](const MapWarning& warning) { return warning.missing == wanted.file; };
            if (known->second.isNull() && std::ranges::none_of(map.warnings, isWarnedOf)) {
                map.warnings.push_back({utf8FromPath(file) + ": " + error.toStdString(), wanted.file});
            }
        }
        QImage& image = images_.emplace_back(known->second);
        if (wanted.colorKey) {
            recolor(image, [key = *wanted.colorKey | 0xff000000](QRgb pixel) { return pixel == key ? 0 : pixel; });
        }
    }
}

Sprite& SpriteStore::spriteFor(const Cutout& cutout, std::uint32_t tint) {
    const bool isMissing = cutout.image >= images_.size() || images_[cutout.image].isNull();
    Key key{cutout.image, tint, {}};
    if (!isMissing && !cutout.source.isEmpty()) {
        const auto pixels = [](double value) { return static_cast<int>(std::clamp(value, 0.0, 32767.0)); };
        key.source = {pixels(cutout.source.min.x), pixels(cutout.source.min.y), pixels(cutout.source.width()),
                      pixels(cutout.source.height())};
    }
    if (const auto known = sprites_.find(key); known != sprites_.end()) {
        return known->second;
    }
    QImage image = isMissing ? QImage() : images_[cutout.image];
    if (!key.source.isNull()) {
        // A tile may overhang its image, but one far larger is a fault in the tileset.
        const bool isPlausible = key.source.width() <= 2 * image.width() && key.source.height() <= 2 * image.height();
        image = isPlausible ? image.copy(key.source) : QImage();
    }
    if (image.isNull()) {
        image = placeholderImage();
    }
    if (tint != 0xffffffff) {
        recolor(image, [by = qPremultiply(tint)](QRgb pixel) {
            return qRgba(qRed(pixel) * qRed(by) / 255, qGreen(pixel) * qGreen(by) / 255, qBlue(pixel) * qBlue(by) / 255,
                         qAlpha(pixel) * qAlpha(by) / 255);
        });
    }
    return sprites_.emplace(key, Sprite(std::move(image))).first->second;
}

} // namespace zonesmith
