#include "terrain_drawing.h"

#include "drawing.h"
#include "theme.h"

#include <QImage>

namespace zonesmith {
namespace {

/// The shapes are painted opaque into a mask first, so that those that overlap or abut show no seam.
QImage maskOf(const Outlines& pieces, const Camera& camera, const QRect& pixels, double ratio) {
    QImage mask(pixels.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    mask.setDevicePixelRatio(ratio);
    mask.fill(Qt::transparent);
    QPainter painter(&mask);
    painter.translate(-pixels.topLeft());
    for (const Shape& area : pieces.areas) {
        painter.fillPath(screenPath(camera, area), Qt::black);
    }
    painter.setPen(QPen(Qt::black, 3));
    for (const std::vector<Vec2>& line : pieces.lines) {
        painter.drawPolyline(toScreen(camera, line));
    }
    return mask;
}

/// For a view of more cells than can be outlined in a frame.
QImage sampledMaskOf(const Terrain& terrain, TerrainKind kind, const Camera& camera, const QRect& pixels,
                     double ratio) {
    constexpr int step = 4;
    QImage samples(pixels.size() / step + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < samples.height(); ++y) {
        for (int x = 0; x < samples.width(); ++x) {
            const Vec2 point = camera.toWorld(pixels.topLeft() + QPoint(x, y) * step);
            samples.setPixel(x, y, terrain.isAt(point, kind) ? 0xff000000 : 0);
        }
    }
    QImage mask = samples.scaled(samples.size() * step * ratio);
    mask.setDevicePixelRatio(ratio);
    return mask;
}

/// Where the mask is not opaque all around.
QImage rimOf(const QImage& mask, const QColor& color) {
    QImage core = mask;
    {
        QPainter painter(&core);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        for (const QPoint shift : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            painter.drawImage(shift, mask);
        }
    }
    QImage rim = mask;
    QPainter painter(&rim);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.drawImage(QPoint(), core);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(rim.rect(), color);
    return rim;
}

/// The lines stay with the level, so that a pan can reuse the picture.
void hatch(QImage& mask, TerrainKind kind, QPoint levelOrigin) {
    constexpr std::array patterns{Qt::BDiagPattern, Qt::HorPattern, Qt::VerPattern, Qt::DiagCrossPattern};
    QPainter painter(&mask);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(mask.rect(), faded(kind == TerrainKind::Solid ? QColor(16, 20, 34) : colorOf(kind), 80));
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setBrushOrigin(levelOrigin);
    painter.fillRect(mask.rect(), QBrush(colorOf(kind), patterns[static_cast<std::size_t>(kind)]));
}

} // namespace

QColor colorOf(TerrainKind kind) {
    constexpr std::array colors{QColor(226, 232, 246), QColor(90, 200, 255), QColor(255, 204, 80), QColor(255, 96, 96)};
    return colors[static_cast<std::size_t>(kind)];
}

void drawTerrain(QPainter& painter, const Camera& camera, const Box& area, const Terrain& terrain) {
    constexpr double mostCells = 120'000;
    const QRectF view(QPointF(), camera.size);
    const QRect pixels = camera.toScreen(area).intersected(view).toAlignedRect().adjusted(-3, -3, 3, 3);
    const Box around{camera.toWorld(pixels.topLeft()), camera.toWorld(pixels.bottomRight() + QPoint(1, 1))};
    if (!around.intersects(terrain.bounds())) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const bool isTooFine = terrain.costOf(camera.visible()) > mostCells;
    const QPointF origin = camera.toScreen(Vec2{}) - pixels.topLeft();
    const QPoint hatchOrigin(static_cast<int>(std::fmod(std::round(origin.x()), 8)),
                             static_cast<int>(std::fmod(std::round(origin.y()), 8)));
    for (const TerrainKind kind : terrainKinds) {
        if (!terrain.has(kind)) {
            continue;
        }
        QImage mask = isTooFine ? sampledMaskOf(terrain, kind, camera, pixels, ratio)
                                : maskOf(terrain.piecesIn(around, kind), camera, pixels, ratio);
        const QImage rim = isTooFine ? QImage() : rimOf(mask, faded(colorOf(kind), 170));
        hatch(mask, kind, hatchOrigin);
        painter.drawImage(pixels.topLeft(), mask);
        painter.drawImage(pixels.topLeft(), rim);
    }
    for (const Shape& inside : terrain.field()) {
        painter.strokePath(screenPath(camera, inside), QPen(faded(colorOf(TerrainKind::Solid), 170), 1));
    }
}

} // namespace zonesmith
