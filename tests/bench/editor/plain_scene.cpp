#include "plain_scene.h"

#include "stage.h"

#include <QGraphicsPolygonItem>

namespace zonesmith::bench {

PlainScene::PlainScene(const Level& level) {
    setScene(new QGraphicsScene(this));
    const QPen outline(QColor(53, 194, 232), 0);
    const QBrush fill(QColor(53, 194, 232, 58));
    level.zones.forEach([&](Slot, const Zone& zone) {
        QPolygonF polygon;
        for (const Vec2 vertex : zone.shape.outline) {
            polygon.append({vertex.x, vertex.y});
        }
        scene()->addPolygon(polygon, outline, fill);
    });
    setRenderHint(QPainter::Antialiasing);
    resize(windowSize);
    show();
    fitInView(scene()->itemsBoundingRect(), Qt::KeepAspectRatio);
    frame();
}

} // namespace zonesmith::bench
