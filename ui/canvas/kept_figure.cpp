#include "kept_figure.h"

#include <QCache>
#include <QPaintEngine>

#include <cmath>

namespace zonesmith {

void drawKeptFigure(QPainter& painter, QPointF at, const QString& key, const QRectF& extent,
                    const std::function<void(QPainter&)>& draw) {
    constexpr qsizetype mostBytes = 8'000'000;
    static QCache<QString, QImage> kept(mostBytes);
    const double ratio = painter.device()->devicePixelRatioF();
    const bool isVast = extent.width() * extent.height() * ratio * ratio * 64 > mostBytes;
    if (isVast || painter.paintEngine()->type() != QPaintEngine::Raster || painter.worldTransform().isScaling()) {
        painter.save();
        painter.translate(at);
        draw(painter);
        painter.restore();
        return;
    }
    const QPointF corner = (at + extent.topLeft()) * ratio;
    const QPointF whole(std::floor(corner.x()), std::floor(corner.y()));
    const QPoint quarters = ((corner - whole) * 4).toPoint();
    const QString fullKey = key + QChar(quarters.x()) + QChar(quarters.y()) + QChar(qRound(ratio * 100));
    QImage image;
    if (const QImage* found = kept.object(fullKey)) {
        image = *found;
    } else {
        image = QImage((extent.size() * ratio).toSize() + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.setRenderHint(QPainter::Antialiasing);
        own.setFont(QFont(painter.font(), painter.device()));
        own.translate(QPointF(quarters) / 4 / ratio - extent.topLeft());
        draw(own);
        own.end();
        kept.insert(fullKey, new QImage(image), image.sizeInBytes());
    }
    painter.drawImage(whole / ratio, image);
}

} // namespace zonesmith
