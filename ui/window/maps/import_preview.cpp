#include "import_preview.h"

#include "drawing.h"
#include "long_work.h"
#include "map_painter.h"
#include "terrain_drawing.h"
#include "theme.h"

namespace zonesmith {

ImportPreview::ImportPreview() {
    setAccessibleName(Document::tr("Preview"));
    camera_.size = {400, 400};
    setFixedSize(camera_.size);
}

void ImportPreview::showMap(const MapSource& source, Map& map) {
    const double ratio = devicePixelRatioF();
    Camera camera = camera_;
    QImage picture;
    const bool isPainted = runLongWork(Document::tr("Painting the Map"), [&] {
        const Box bounds = map.picture.bounds.isEmpty() ? Box::around({}, 1) : map.picture.bounds;
        camera.center = bounds.center();
        camera.zoom = (camera.size.width() - 8) / std::max({bounds.width(), bounds.height(), 1.0});
        picture = MapPainter(source, map).render(camera.toWorld({0, 0}), camera.size * ratio, camera.zoom * ratio);
    });
    camera_ = camera;
    picture_ = isPainted ? picture : QImage();
    picture_.setDevicePixelRatio(ratio);
    highlight({});
}

void ImportPreview::showChoices(const MapSource& source, const Map& map, const MapTerrain& terrain) {
    constexpr std::size_t mostDrawn = 5000;
    choices_ = QImage(camera_.size * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    choices_.setDevicePixelRatio(devicePixelRatioF());
    choices_.fill(Qt::transparent);
    QPainter painter(&choices_);
    drawTerrain(painter, camera_, camera_.visible(), terrain.on(0));
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor zoneColor(64, 224, 160);
    for (const MapLayer& layer : map.layers) {
        if (std::ranges::count(source.layers, layer.key) == 0) {
            continue;
        }
        painter.setPen(QPen(zoneColor, 1.2));
        painter.setBrush(faded(zoneColor, 60));
        for (const Zone& zone : std::span(layer.zones).first(std::min(layer.zones.size(), mostDrawn))) {
            painter.drawPath(screenPath(camera_, zone.shape));
        }
        painter.setPen(QPen(casingColor, 1));
        painter.setBrush(QColor(255, 150, 220));
        for (const Probe& marker : std::span(layer.probes).first(std::min(layer.probes.size(), mostDrawn))) {
            painter.drawEllipse(camera_.toScreen(marker.at), 3, 3);
        }
    }
    update();
}

void ImportPreview::highlight(const std::vector<const MapThing*>& things) {
    constexpr std::size_t mostDrawn = 5000;
    highlighted_.clear();
    for (const MapThing* thing : std::span(things).first(std::min(things.size(), mostDrawn))) {
        highlighted_.append(camera_.toScreen(boundsOf(thing->zone.shape).grown(2 / camera_.zoom)));
    }
    update();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors().canvas);
    painter.drawImage(QPoint(), picture_);
    painter.drawImage(QPoint(), choices_);
    painter.setPen(QPen(QColor(255, 221, 64), 1.5));
    painter.drawRects(highlighted_);
}

} // namespace zonesmith
