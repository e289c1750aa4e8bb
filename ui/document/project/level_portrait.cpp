#include "level_portrait.h"

#include "conversions.h"
#include "map_painter.h"
#include "read_image.h"
#include "saved_file.h"
#include "zone_color.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/project/level_extent.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace zonesmith {
namespace {

/// Leaves out the tiles whose image is missing. Their placeholders would only be noise at this size.
class PresentCutouts : public CutoutSource {
public:
    PresentCutouts(std::shared_ptr<const CutoutSource> all, std::vector<bool> isPresent,
                   std::shared_ptr<bool> hasSkipped)
        : all_(std::move(all)), isPresent_(std::move(isPresent)), hasSkipped_(std::move(hasSkipped)) {}

    void forEachIn(const Box& area, const std::function<void(const Cutout&)>& visit) const override {
        all_->forEachIn(area, [&](const Cutout& cutout) {
            if (cutout.image < isPresent_.size() && isPresent_[cutout.image]) {
                visit(cutout);
            } else {
                *hasSkipped_ = true;
            }
        });
    }
    [[nodiscard]] Box bounds() const override { return all_->bounds(); }

private:
    std::shared_ptr<const CutoutSource> all_;
    std::vector<bool> isPresent_;
    std::shared_ptr<bool> hasSkipped_;
};

QPolygonF portraitPoints(const std::vector<Vec2>& points) {
    QPolygonF polygon;
    for (const Vec2 point : points) {
        polygon.append({point.x, point.y});
    }
    return polygon;
}

QPainterPath portraitPath(const Shape& shape) {
    QPainterPath path;
    if (shape.kind == ShapeKind::Circle) {
        path.addEllipse({shape.center.x, shape.center.y}, shape.radius, shape.radius);
    }
    for (std::size_t ring = 0; ring < shape.ringCount(); ++ring) {
        path.addPolygon(portraitPoints(shape.ring(ring)));
        path.closeSubpath();
    }
    return path;
}

void aimAtExtent(QPainter& painter, const QImage& image, const Box& extent) {
    painter.scale(image.width() / extent.width(), image.height() / extent.height());
    painter.translate(-extent.min.x, -extent.min.y);
}

void paintPortraitWalls(QImage& image, const Box& extent, const Terrain& terrain) {
    constexpr double mostPieces = 2'000'000;
    constexpr QColor wall(36, 72, 68);
    if (terrain.costOf(extent) > mostPieces) {
        return;
    }
    // On a sheet of their own, so that walls which overlap are no darker.
    QImage sheet(image.size(), image.format());
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    aimAtExtent(painter, sheet, extent);
    const Outlines walls = terrain.piecesIn(extent, TerrainKind::Solid);
    for (const Shape& area : walls.areas) {
        painter.fillPath(portraitPath(area), wall);
    }
    painter.setPen(QPen(wall, 0));
    for (const std::vector<Vec2>& line : walls.lines) {
        painter.drawPolyline(portraitPoints(line));
    }
    painter.end();
    QPainter onImage(&image);
    onImage.setOpacity(0.62);
    onImage.drawImage(0, 0, sheet);
}

void paintPortraitZones(QImage& image, const Box& extent, const Level& level) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    aimAtExtent(painter, image, extent);
    level.zones.forEach([&](Slot, const Zone& zone) {
        QColor color = colorOf(level, zone);
        painter.setPen(QPen(color, 0));
        color.setAlpha(130);
        painter.setBrush(color);
        painter.drawPath(portraitPath(zone.shape));
    });
}

} // namespace

LevelPortraitist::LevelPortraitist() {
    constexpr int mostKilobytes = 48 * 1024;
    images_.setMaxCost(mostKilobytes);
}

LevelPortraitist::Portrait LevelPortraitist::paint(const Level& level, int pixels) {
    const Box extent = extentOf(level);
    const double scale = pixels / std::max(extent.width(), extent.height());
    const QSize size = QSizeF(extent.width() * scale, extent.height() * scale).toSize().expandedTo({1, 1});
    Portrait portrait{.image = QImage(size, QImage::Format_ARGB32_Premultiplied), .files = {}};
    portrait.image.fill(QColor(40, 45, 56));
    if (level.settings.map && paintMap(level, extent, portrait)) {
        return portrait;
    }
    if (const std::optional<Backdrop>& backdrop = level.settings.backdrop) {
        portrait.files.append(pathToQt(backdrop->image));
        const QImage picture = sharedImage(portrait.files.back());
        QPainter painter(&portrait.image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        aimAtExtent(painter, portrait.image, extent);
        painter.drawImage(
            QRectF(QPointF(backdrop->position.x, backdrop->position.y), QSizeF(picture.size()) * backdrop->scale),
            picture);
    }
    paintPortraitZones(portrait.image, extent, level);
    return portrait;
}

bool LevelPortraitist::paintMap(const Level& level, const Box& extent, Portrait& portrait) {
    const MapSource& source = *level.settings.map;
    portrait.files.append(pathToQt(source.file));
    try {
        Map map = readMap(source);
        std::map<QString, QImage> images;
        std::vector<bool> isPresent;
        for (const MapImage& wanted : map.picture.images) {
            const QString path = wanted.file.empty() ? QString() : pathToQt(relocated(source, wanted.file));
            const auto [known, isNew] = images.try_emplace(path);
            if (isNew && !path.isEmpty()) {
                known->second = sharedImage(path);
                portrait.files.append(path);
            }
            isPresent.push_back(!known->second.isNull());
        }
        const auto lacksArt = std::make_shared<bool>(map.picture.images.empty());
        for (PictureLayer& layer : map.picture.layers) {
            layer.lines.clear();
            if (layer.cutouts) {
                layer.cutouts = std::make_shared<PresentCutouts>(layer.cutouts, isPresent, lacksArt);
            }
        }
        MapPainter mapPainter(source, map, [&](const QString& path, QString&) { return images[path]; });
        // At a power of two, as tiles leave seams at other scales.
        constexpr double mostPixels = 2900;
        QImage& image = portrait.image;
        const double side = std::max(extent.width(), extent.height());
        double scale = std::exp2(std::ceil(std::log2(std::max(image.width(), image.height()) / side)));
        scale /= side * scale > mostPixels ? 2 : 1;
        const QSize size = QSizeF(extent.width() * scale, extent.height() * scale).toSize().expandedTo({1, 1});
        const QImage art = mapPainter.render(extent.min, size, scale)
                               .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (*lacksArt) {
            image.fill(QColor(206, 216, 190));
        }
        QPainter(&image).drawImage(0, 0, art);
        if (*lacksArt && source.rules) {
            paintPortraitWalls(image, extent, Terrain(map, *source.rules));
        }
        return true;
    } catch (const std::runtime_error&) {
        // The level's checks say what is wrong with its map.
        return false;
    }
}

QImage LevelPortraitist::sharedImage(const QString& path) {
    const QString key = path + toQt(stampOf(path));
    if (const QImage* known = images_.object(key)) {
        return *known;
    }
    QString error;
    QImage image = readImage(path, error);
    images_.insert(key, new QImage(image), 1 + image.sizeInBytes() / 1024);
    return image;
}

} // namespace zonesmith
