#include "minimap.h"

#include "art_bounds.h"
#include "drawing.h"
#include "theme.h"
#include "zone_color.h"
#include "zonesmith/base/progress.h"

#include <QMouseEvent>
#include <QPainter>

namespace zonesmith {
namespace {

void paintZonesSmall(QPainter& painter, const Camera& camera, const Level& level) {
    level.zones.forEach([&](Slot, const Zone& zone) {
        stopIfCancelled();
        if (!level.settings.isVisible(zone.layer)) {
            return;
        }
        const QRectF box = camera.toScreen(boundsOf(zone.shape));
        if (std::max(box.width(), box.height()) < 3) {
            painter.fillRect(tagRect(box.center(), {2, 2}), colorOf(level, zone));
        } else {
            painter.strokePath(screenPath(camera, zone.shape), QPen(colorOf(level, zone), 1));
        }
    });
}

} // namespace

Minimap::Minimap(Document& document, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), document_(&document), preferences_(&preferences) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    hide();
    constexpr int pauseMilliseconds = 300;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &Minimap::measure);
    connect(&document, &Document::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&document.mapBackdrop(), &MapBackdrop::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&preferences, &Preferences::changed, this, &Minimap::measure);
    measure();
}

void Minimap::setCamera(const Camera& camera) {
    camera_ = camera;
    place();
}

void Minimap::measure() {
    extent_ = document_->index().extent();
    extent_.include(artBoundsOf(*document_));
    isStale_ = true;
    place();
}

void Minimap::place() {
    constexpr QSizeF largest(220, 100);
    constexpr int margin = 10;
    const QSizeF whole = extent_.isEmpty() ? QSizeF(0, 0) : QSizeF(extent_.width(), extent_.height());
    const bool isLong = whole.width() * camera_.zoom > 2 * camera_.size.width() ||
                        whole.height() * camera_.zoom > 2 * camera_.size.height();
    const bool hasRoom = camera_.size.width() > 2 * largest.width() && camera_.size.height() > 2 * largest.height();
    setVisible(isLong && hasRoom && !whole.isEmpty() && preferences_->isOn(options::showMinimap));
    if (isHidden()) {
        return;
    }
    const QSize fitted = whole.scaled(largest, Qt::KeepAspectRatio).toSize().expandedTo({24, 24});
    setGeometry(
        {QPoint(camera_.size.width() - fitted.width() - margin, camera_.size.height() - fitted.height() - margin),
         fitted});
    if (std::exchange(isStale_, false)) {
        paintInBackground();
    }
    update();
}

Camera Minimap::overview() const {
    return {extent_.center(), std::min(width() / extent_.width(), height() / extent_.height()), size()};
}

void Minimap::paintInBackground() {
    // At twice the size, as tiles leave seams when they are tiny.
    Camera camera = overview();
    camera.zoom *= 2;
    camera.size *= 2;
    painter_.cancel();
    painter_.start(
        [this, camera, level = std::make_shared<const Level>(document_->level()),
         map = document_->mapBackdrop().painter(), hidden = preferences_->hiddenMapLayers(document_->level().settings),
         backdrop = document_->backdropImage().image(),
         backdropBounds = document_->backdropImage().bounds()](const Progress&) -> JobRunner::Delivery {
            QImage image(camera.size, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            if (!backdrop.isNull()) {
                painter.drawImage(camera.toScreen(backdropBounds), backdrop);
            }
            if (map) {
                painter.drawImage(0, 0, map->render(camera.toWorld({}), camera.size, camera.zoom, hidden));
            }
            paintZonesSmall(painter, camera, *level);
            painter.end();
            return [this, image] {
                picture_ = image;
                update();
            };
        },
        // The frame of the view still serves.
        [this](const std::exception_ptr&) { picture_ = {}; });
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), themeColors().canvas);
    painter.drawImage(rect(), picture_);
    painter.setPen(themeColors().mutedText);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    QPainterPath view;
    view.addRect(overview().toScreen(camera_.visible()) & QRectF(rect()).adjusted(1, 1, -1, -1));
    drawCased(painter, view, Qt::white, 1.5);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF at = event->position();
        Q_EMIT lookRequested(
            overview().toWorld({std::clamp<double>(at.x(), 0, width()), std::clamp<double>(at.y(), 0, height())}));
    }
}

} // namespace zonesmith
