#include "map_painter.h"

#include "conversions.h"

#include <QPainter>

namespace zonesmith {

/// One picture while it is being painted.
class MapPainter::Sheet {
public:
    Sheet(QImage& image, SpriteStore& sprites, Vec2 topLeft, double scale)
        : pixels_(reinterpret_cast<QRgb*>(image.bits())), size_(image.size()), painter_(&image), sprites_(&sprites),
          area_{topLeft, topLeft + Vec2{1.0 * image.width(), 1.0 * image.height()} / scale}, scale_(scale) {}

    void paint(const PictureLayer& layer, const Box& mapBounds) {
        painter_.resetTransform();
        painter_.setOpacity(layer.opacity);
        for (const MapFill& fill : layer.fills) {
            if (fill.area.intersects(area_)) {
                const QRectF place(toPixels(fill.area.min), toPixels(fill.area.max));
                painter_.fillRect(place & QRectF({}, size_), QColor::fromRgba(fill.color));
            }
        }
        if (layer.cutouts && (layer.repeatsAcross || layer.repeatsDown)) {
            layer.cutouts->forEachIn(Box::around({}, maxCoordinate),
                                     [&](const Cutout& cutout) { paintRepeated(layer, cutout, mapBounds); });
        } else if (layer.cutouts) {
            layer.cutouts->forEachIn(area_, [&](const Cutout& cutout) { paintCutout(layer, cutout); });
        }
        painter_.setOpacity(layer.opacity);
        painter_.setRenderHint(QPainter::Antialiasing);
        std::ranges::for_each(layer.lines, [this](const auto& line) { paintLine(line); });
        std::ranges::for_each(layer.texts, [this](const auto& text) { paintText(text); });
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }

private:
    [[nodiscard]] QPointF toPixels(Vec2 world) const {
        return {(world.x - area_.min.x) * scale_, (world.y - area_.min.y) * scale_};
    }

    /// With the axes of the whole source.
    static Cutout sized(Cutout cutout, const Sprite& sprite) {
        if (cutout.source.isEmpty()) {
            cutout.across = cutout.across * sprite.size().width();
            cutout.down = cutout.down * sprite.size().height();
        }
        return cutout;
    }

    void paintCutout(const PictureLayer& layer, const Cutout& given) {
        Sprite& sprite = sprites_->spriteFor(given, layer.tint);
        const Cutout cutout = sized(given, sprite);
        const Vec2 across = cutout.across * scale_;
        const Vec2 down = cutout.down * scale_;
        const Vec2 reach{(std::abs(across.x) + std::abs(down.x)) / 2, (std::abs(across.y) + std::abs(down.y)) / 2};
        const QPointF origin = toPixels(cutout.origin);
        if (std::max(reach.x, reach.y) <= 1) {
            const Vec2 center = Vec2{origin.x(), origin.y()} + (across + down) / 2;
            paintSpeck({center - reach, center + reach}, sprite.average(), layer.opacity * cutout.opacity);
            return;
        }
        const double shrink = std::max(length(across) / sprite.size().width(), length(down) / sprite.size().height());
        const QImage& image = sprite.reducedFor(shrink);
        painter_.setTransform({across.x / image.width(), across.y / image.width(), down.x / image.height(),
                               down.y / image.height(), origin.x(), origin.y()});
        painter_.setRenderHint(QPainter::SmoothPixmapTransform, length(across) < image.width() - 0.01);
        painter_.setOpacity(layer.opacity * cutout.opacity);
        painter_.drawImage(0, 0, image);
    }

    /// A whole map of millions of tiles is all specks, for which QPainter is far too slow.
    void paintSpeck(const Box& place, QRgb color, double opacity) {
        const auto firstPixel = [](double edge, int limit) {
            return static_cast<int>(std::ceil(std::clamp(edge - 0.5, 0.0, 1.0 * limit)));
        };
        const auto scaled = [](QRgb pixel, unsigned by) {
            return (((pixel & 0xff00ffU) * by >> 8) & 0xff00ffU) | (((pixel >> 8) & 0xff00ffU) * by & 0xff00ff00U);
        };
        color = scaled(color, static_cast<unsigned>(std::clamp(opacity, 0.0, 1.0) * 256));
        for (int y = firstPixel(place.min.y, size_.height()); y < firstPixel(place.max.y, size_.height()); ++y) {
            for (int x = firstPixel(place.min.x, size_.width()); x < firstPixel(place.max.x, size_.width()); ++x) {
                QRgb& pixel = pixels_[std::ptrdiff_t{y} * size_.width() + x];
                pixel = color + scaled(pixel, 256 - (color >> 24));
            }
        }
    }

    void paintRepeated(const PictureLayer& layer, const Cutout& cutout, const Box& mapBounds) {
        Sprite& sprite = sprites_->spriteFor(cutout, layer.tint);
        const Cutout whole = sized(cutout, sprite);
        Box place = Box::spanning(whole.origin, whole.origin + whole.across + whole.down);
        const QImage& image = sprite.reducedFor(scale_ * place.width() / sprite.size().width());
        QBrush pattern(image);
        const QPointF origin = toPixels(place.min);
        pattern.setTransform({scale_ * place.width() / image.width(), 0, 0, scale_ * place.height() / image.height(),
                              origin.x(), origin.y()});
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (axis == &Vec2::x ? layer.repeatsAcross : layer.repeatsDown) {
                place.min.*axis = mapBounds.min.*axis;
                place.max.*axis = mapBounds.max.*axis;
            }
        }
        painter_.resetTransform();
        painter_.fillRect(QRectF(toPixels(place.min), toPixels(place.max)) & QRectF({}, size_), pattern);
    }

    void paintLine(const std::vector<Vec2>& line) {
        if (!boundsOf(line).grown(2 / scale_).intersects(area_)) {
            return;
        }
        QPolygonF points;
        for (const Vec2 point : line) {
            points.append(toPixels(point));
        }
        painter_.resetTransform();
        painter_.setPen(QPen(QColor(160, 160, 164), 2));
        painter_.drawPolyline(points);
    }

    void paintText(const MapText& text) {
        const QPointF origin = toPixels(text.origin);
        painter_.setTransform(
            QTransform::fromTranslate(origin.x(), origin.y()).rotate(text.degrees).scale(scale_, scale_));
        QFont font;
        font.setPixelSize(static_cast<int>(std::clamp(text.pixelSize, 1.0, 1000.0)));
        const auto choose = [](double share, int start, int middle, int end) {
            return share < 0.25 ? start : share < 0.75 ? middle : end;
        };
        const int flags = choose(text.alignment.x, Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight) |
                          choose(text.alignment.y, Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom) |
                          (text.wraps ? Qt::TextWordWrap : 0);
        painter_.setFont(font);
        painter_.setPen(QColor::fromRgba(text.color));
        painter_.drawText(QRectF(0, 0, text.size.x, text.size.y), flags, toQt(text.text));
    }

    QRgb* pixels_;
    QSize size_;
    QPainter painter_;
    SpriteStore* sprites_;
    Box area_;
    double scale_;
};

MapPainter::MapPainter(const MapSource& source, Map& map, const ImageReader& read)
    : sprites_(source, map, read), picture_(std::move(map.picture)), bounds_(picture_.bounds) {
    for (const PictureLayer& layer : picture_.layers) {
        bounds_.include(layer.cutouts ? layer.cutouts->bounds() : Box{});
        for (const std::vector<Vec2>& line : layer.lines) {
            bounds_.include(boundsOf(line));
        }
        for (const MapText& text : layer.texts) {
            bounds_.include(Box::spanning(text.origin, text.origin + text.size));
        }
    }
}

std::vector<std::string> MapPainter::layerNames() const {
    std::vector<std::string> names;
    for (auto layer = picture_.layers.rbegin(); layer != picture_.layers.rend(); ++layer) {
        if (!layer->name.empty() && std::ranges::count(names, layer->name) == 0) {
            names.push_back(layer->name);
        }
    }
    return names;
}

QImage MapPainter::render(Vec2 topLeft, QSize size, double scale, const std::set<std::string>& hiddenLayers) {
    const std::scoped_lock lock(rendering_);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        Sheet sheet(image, sprites_, topLeft, scale);
        for (const PictureLayer& layer : picture_.layers) {
            if (!hiddenLayers.contains(layer.name)) {
                sheet.paint(layer, picture_.bounds);
            }
        }
    }
    return image;
}

} // namespace zonesmith
