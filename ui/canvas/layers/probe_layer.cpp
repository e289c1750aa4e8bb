#include "probe_layer.h"

#include "crowding.h"
#include "drawing.h"
#include "pen.h"
#include "theme.h"
#include "zone_color.h"

#include <numbers>

namespace zonesmith {
namespace {

QPolygonF markerStar(double radius) {
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        star << QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.52);
    }
    return star;
}

/// A crowd is drawn smaller, so that each star stays clear of the next and the level shows through.
double markerRadius(std::size_t shown) {
    constexpr std::size_t few = 120;
    constexpr std::size_t many = 400;
    if (shown <= few) {
        return 9;
    }
    return shown <= many ? 7 : 5.5;
}

void drawMarkerStar(QPainter& painter, const QPolygonF& star, const QColor& color) {
    constexpr QColor rim(12, 16, 24, 230);
    painter.setPen(QPen(rim, 1));
    painter.setBrush(color);
    painter.drawPolygon(star);
}

/// Small, at the foot of a marker's star.
void drawAnswerBadge(QPainter& painter, QPointF at, const ProbeAnswer& answer) {
    painter.save();
    painter.translate(at + QPointF(8, 7));
    painter.scale(0.75, 0.75);
    drawProbe(painter, {}, answer);
    painter.restore();
}

} // namespace

void drawProbe(QPainter& painter, QPointF at, const ProbeAnswer& answer) {
    QPainterPath outline;
    QColor fill;
    if (answer.failed()) {
        outline.addRoundedRect(QRectF(-6, -6, 12, 12), 2, 2);
        fill = QColor(229, 57, 63);
    } else if (answer.location == Location::Boundary) {
        outline.addPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}));
        outline.closeSubpath();
        fill = QColor(255, 184, 48);
    } else {
        outline.addEllipse(QPointF(), 5.5, 5.5);
        fill = answer.location == Location::Inside ? QColor(34, 197, 110) : QColor(Qt::transparent);
    }
    outline.translate(at);
    painter.fillPath(outline, fill);
    drawCased(painter, outline, Qt::white, 1.4);
    if (answer.failed()) {
        painter.setPen(QPen(Qt::white, 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at + QPointF(-2.3, -2.3), at + QPointF(2.3, 2.3));
        painter.drawLine(at + QPointF(-2.3, 2.3), at + QPointF(2.3, -2.3));
    } else if (answer.location == Location::Inside) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(at, 1.5, 1.5);
    }
}

std::vector<Slot> probesShown(const Document& document, const Camera& camera) {
    constexpr std::size_t crowd = 1000;
    const Selection& selection = document.selection();
    const Collection<Probe>& probes = document.level().probes;
    std::vector<Slot> shown = document.index().probesIn(camera.visible(12));
    std::erase_if(shown, [&](Slot probe) { return !isVisible(document.level().settings, probes[probe]); });
    std::ranges::stable_partition(shown, [&](Slot probe) { return selection.hasProbe(probe); });
    Crowding crowding(camera.size, shown.size() > crowd ? 20 : 3);
    std::erase_if(shown, [&](Slot probe) { return !crowding.claim(camera.toScreen(probes[probe].at)); });
    return shown;
}

void drawMarker(QPainter& painter, QPointF at, const QColor& color) {
    drawMarkerStar(painter, markerStar(markerRadius(1)).translated(at), color);
}

ProbeLayer::ProbeLayer(Document& document) : document_(&document) {}

void ProbeLayer::draw(QPainter& painter, const Camera& camera) {
    const Selection& selection = document_->selection();
    const Collection<Probe>& probes = document_->level().probes;

    const std::vector<Slot> shown = probesShown(*document_, camera);
    const QPolygonF star = markerStar(markerRadius(shown.size()));
    for (auto probe = shown.rbegin(); probe != shown.rend(); ++probe) {
        const Probe& point = probes[*probe];
        const QPointF at = camera.toScreen(point.at);
        if (selection.hasProbe(*probe)) {
            QPainterPath halo;
            const double radius = point.isMarker ? 12 : 10;
            halo.addEllipse(at, radius, radius);
            drawCased(painter, halo, themeColors().accent, 2.2);
        }
        if (!point.isMarker) {
            drawProbe(painter, at, answerOf(document_->index(), *probe));
            continue;
        }
        painter.setOpacity(document_->pen().dims(point.layer) && !selection.hasProbe(*probe) ? 0.3 : 1);
        drawMarkerStar(painter, star.translated(at), colorOf(document_->level(), point));
        painter.setOpacity(1);
        if (point.hasExpectation()) {
            drawAnswerBadge(painter, at, answerOf(document_->index(), *probe));
        }
    }
}

} // namespace zonesmith
