#include "zone_painter.h"

#include "drawing.h"
#include "zone_color.h"

#include <numbers>

namespace zonesmith {
namespace {

constexpr double speckPixels = 3;
constexpr double detailPixels = 20;
/// QPainter fills larger zones faster, by whole runs.
constexpr double rasterFillPixels = 48;
/// Larger circles would take thousands of edges.
constexpr double tracedCirclePixels = 4000;

QRect clipInImage(const QPainter& painter) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF clip = painter.clipBoundingRect();
    return {(clip.topLeft() * ratio).toPoint(), (clip.bottomRight() * ratio).toPoint() - QPoint(1, 1)};
}

} // namespace

ZonePainter::ZonePainter(const LevelIndex& index, QPainter& painter, const Camera& camera, const Box& area)
    : index_(&index), painter_(&painter), camera_(camera), area_(area), ratio_(painter.device()->devicePixelRatioF()),
      raster_(*static_cast<QImage*>(painter.device()), clipInImage(painter)) {}

double ZonePainter::pixelsAcross(Slot slot) const {
    const Box& bounds = index_->bounds(slot);
    return std::max(bounds.width(), bounds.height()) * camera_.zoom;
}

bool ZonePainter::showsDetail(Slot slot) const { return pixelsAcross(slot) >= detailPixels; }

void ZonePainter::draw(Slot slot, const ZoneLook& look) {
    const Zone& zone = index_->level().zones[slot];
    const double size = pixelsAcross(slot);
    const QRgb color = look.faulty ? qRgb(255, 82, 82) : colorFor(zone);
    const QRgb outline = look.selected ? qRgb(255, 255, 255) : color;
    if (look.dimmed && size < speckPixels) {
        return;
    }
    if (size < speckPixels) {
        const QPointF corner = (camera_.toScreen(index_->bounds(slot).center()) - QPointF(1, 1)) * ratio_;
        raster_.fillRect({corner.toPoint(), QSize(2, 2) * ratio_}, outline);
        return;
    }
    const bool isTraced = zone.shape.kind != ShapeKind::Circle || size < tracedCirclePixels;
    if (isTraced) {
        traceEdges(zone.shape);
    }
    const int alpha = (look.selected ? 105 : 58) / (look.dimmed || look.coversArt ? 5 : 1);
    const QRgb fill = qRgba(qRed(color), qGreen(color), qBlue(color), alpha);
    if (size < rasterFillPixels) {
        raster_.fill(edges_, qPremultiply(fill));
    } else {
        painter_->fillPath(screenPath(camera_, zone.shape), QColor::fromRgba(fill));
    }
    if (look.dimmed && isTraced) {
        raster_.hairline(edges_, qPremultiply(qRgba(qRed(color), qGreen(color), qBlue(color), 110)));
        return;
    }
    if (size < detailPixels) {
        raster_.hairline(edges_, outline);
        return;
    }
    drawSeams(look.seams);
    const double width = look.selected ? 2 : 1.5;
    if (isTraced && !look.faulty) {
        raster_.stroke(edges_, {outline, width * ratio_},
                       {qPremultiply(casingColor.rgba()), (width + casingPixels) * ratio_});
    } else {
        drawCased(*painter_, screenPath(camera_, zone.shape), outline, width,
                  look.faulty ? Qt::DashLine : Qt::SolidLine);
    }
}

QRgb ZonePainter::colorFor(const Zone& zone) {
    if (!lastColored_ || zone.type != lastColored_->type || zone.layer != lastColored_->layer) {
        lastColored_ = &zone;
        lastColor_ = colorOf(index_->level(), zone).rgb();
    }
    return lastColor_;
}

void ZonePainter::traceEdges(const Shape& shape) {
    const auto inImage = [this](Vec2 point) { return camera_.toScreen(point) * ratio_; };
    edges_.clear();
    forEachEdge(shape,
                [&](std::size_t, const Segment& edge) { edges_.emplace_back(inImage(edge.from), inImage(edge.to)); });
    if (shape.kind == ShapeKind::Circle) {
        // So many edges stray from the arc by a twentieth of a pixel.
        const double radius = std::abs(shape.radius) * camera_.zoom * ratio_;
        const int count = 1 + static_cast<int>(10 * std::sqrt(radius));
        const QPointF center = inImage(shape.center);
        QPointF from = center + QPointF(radius, 0);
        for (int edge = 1; edge <= count; ++edge) {
            const double angle = 2 * std::numbers::pi * (edge % count) / count;
            const QPointF to = center + QPointF(std::cos(angle), std::sin(angle)) * radius;
            edges_.emplace_back(std::exchange(from, to), to);
        }
    }
}

void ZonePainter::drawSeams(std::span<const Segment> seams) {
    if (seams.empty()) {
        return;
    }
    painter_->setPen(QPen(QColor(255, 255, 255, 110), 0, Qt::DashLine));
    for (const Segment& seam : seams) {
        if (area_.intersects(Box::spanning(seam.from, seam.to))) {
            painter_->drawLine(camera_.toScreen(seam.from), camera_.toScreen(seam.to));
        }
    }
}

} // namespace zonesmith
