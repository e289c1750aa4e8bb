#include "picture_cache.h"

#include <QElapsedTimer>
#include <QPainter>

#include <cstring>

namespace zonesmith {
namespace {

/// How far a stroke may reach past the shape that it outlines, in screen pixels.
constexpr double strokeReach = 4;

void scrollPixels(QImage& image, QPoint by) {
    const QRect target = image.rect().translated(by) & image.rect();
    const auto pixel = [&](int x, int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)) + x; };
    for (int row = 0; row < target.height(); ++row) {
        const int y = by.y() > 0 ? target.bottom() - row : target.top() + row;
        std::memmove(pixel(target.left(), y), pixel(target.left() - by.x(), y - by.y()),
                     static_cast<std::size_t>(target.width()) * sizeof(QRgb));
    }
}

} // namespace

PictureCache::PictureCache(Render render, std::function<void()> repaint) : render_(std::move(render)) {
    constexpr int settleMilliseconds = 120;
    settling_.setSingleShot(true);
    settling_.setInterval(settleMilliseconds);
    if (repaint) {
        QObject::connect(&settling_, &QTimer::timeout, &settling_, std::move(repaint));
    }
}

void PictureCache::invalidate(const Box& area) {
    if (!valid_ || !area.intersects(camera_.visible(strokeReach))) {
        return;
    }
    const double ratio = image_.devicePixelRatio();
    const QRectF screen = camera_.toScreen(area.grown(strokeReach / camera_.zoom)) & QRectF({}, camera_.size);
    stale_ += QRectF(screen.topLeft() * ratio, screen.size() * ratio).toAlignedRect();
    constexpr int mostRects = 24;
    if (stale_.rectCount() > mostRects) {
        stale_ = stale_.boundingRect();
    }
}

void PictureCache::draw(QPainter& painter, const Camera& camera) {
    const double ratio = painter.device()->devicePixelRatioF();
    valid_ = valid_ && camera.size == camera_.size && ratio == image_.devicePixelRatio();
    const bool zoomed = camera.zoom != camera_.zoom;
    if (std::exchange(lastZoom_, camera.zoom) != camera.zoom) {
        settling_.start();
    }
    if (valid_ && zoomed && slow_ && settling_.isActive()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(camera.toScreen(camera_.visible()), image_);
        return;
    }
    if (valid_ && !zoomed && scrollTo(camera)) {
        for (const QRect& rect : std::as_const(stale_)) {
            render(rect);
        }
    } else {
        if (image_.size() != camera.size * ratio) {
            image_ = QImage(camera.size * ratio, QImage::Format_ARGB32_Premultiplied);
        }
        image_.setDevicePixelRatio(ratio);
        camera_ = camera;
        QElapsedTimer clock;
        clock.start();
        render(image_.rect());
        constexpr int frameMilliseconds = 14;
        slow_ = clock.elapsed() > frameMilliseconds;
        valid_ = true;
    }
    stale_ = {};
    painter.drawImage(QPointF(), image_);
}

bool PictureCache::scrollTo(const Camera& camera) {
    const double scale = camera.zoom * image_.devicePixelRatio();
    const Vec2 exact = (camera_.center - camera.center) * scale;
    if (std::abs(exact.x) > image_.width() / 2.0 || std::abs(exact.y) > image_.height() / 2.0) {
        return false;
    }
    const QPoint shift(qRound(exact.x), qRound(exact.y));
    if (!shift.isNull()) {
        scrollPixels(image_, shift);
        camera_.center = camera_.center - Vec2{1.0 * shift.x(), 1.0 * shift.y()} / scale;
        stale_.translate(shift);
        stale_ += QRegion(image_.rect()) - image_.rect().translated(shift);
        stale_ &= image_.rect();
    }
    return true;
}

void PictureCache::render(const QRect& devicePixels) {
    if (image_.isNull()) {
        return;
    }
    const double ratio = image_.devicePixelRatio();
    const QRectF screen(QPointF(devicePixels.topLeft()) / ratio, QSizeF(devicePixels.size()) / ratio);
    QPainter painter(&image_);
    painter.setClipRect(screen);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(screen, Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    const Box area{camera_.toWorld(screen.topLeft()), camera_.toWorld(screen.bottomRight())};
    render_(painter, camera_, area.grown(strokeReach / camera_.zoom));
}

} // namespace zonesmith
