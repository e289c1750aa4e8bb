#include "backdrop_layer.h"

#include "drawing.h"
#include "theme.h"

namespace zonesmith {

BackdropLayer::BackdropLayer(Document& document, const Preferences& preferences)
    : document_(&document), preferences_(&preferences), backdrop_(&document.backdropImage()),
      cache_(std::bind_front(&BackdropLayer::drawPicture, this), [this] { update(); }) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.settings.after) {
            cache_.invalidate();
        }
    });
}

void BackdropLayer::draw(QPainter& painter, const Camera& camera) {
    painter.fillRect(QRect({}, camera.size), themeColors().canvas);
    const auto& backdrop = document_->level().settings.backdrop;
    if (!backdrop || !preferences_->isOn(options::showBackdrop)) {
        return;
    }
    if (backdrop_->image().isNull()) {
        const QString text =
            painter.fontMetrics().elidedText(backdrop_->error(), Qt::ElideMiddle, camera.size.width() - 40);
        drawTag(painter, tagRect(painter, {camera.size.width() / 2.0, 20}, text), text);
        return;
    }
    painter.setOpacity(backdrop->opacity);
    cache_.draw(painter, camera);
}

void BackdropLayer::drawPicture(QPainter& painter, const Camera& camera, const Box& area) {
    const Box bounds = backdrop_->bounds();
    if (!bounds.intersects(area)) {
        return;
    }
    const double scale =
        bounds.width() * camera.zoom * painter.device()->devicePixelRatioF() / backdrop_->image().width();
    if (!sprite_ || sprite_->reducedFor(1).cacheKey() != backdrop_->image().cacheKey()) {
        sprite_.emplace(backdrop_->image());
    }
    const QImage& image = sprite_->reducedFor(scale);
    const Vec2 texel{bounds.width() / image.width(), bounds.height() / image.height()};
    const auto toImage = [&](Vec2 world) {
        return QPointF(std::clamp((world.x - bounds.min.x) / texel.x, 0.0, 1.0 * image.width()),
                       std::clamp((world.y - bounds.min.y) / texel.y, 0.0, 1.0 * image.height()));
    };
    const auto toWorld = [&](QPointF pixel) { return bounds.min + Vec2{pixel.x() * texel.x, pixel.y() * texel.y}; };
    const QRectF source = QRectF(toImage(area.min), toImage(area.max)).toAlignedRect();
    // Close up, pixel art keeps its hard edges.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(camera.toScreen(Box{toWorld(source.topLeft()), toWorld(source.bottomRight())}), image, source);
}

} // namespace zonesmith
