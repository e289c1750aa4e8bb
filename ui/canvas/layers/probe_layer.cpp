#include "probe_layer.h"

#include "crowding.h"
#include "drawing.h"
#include "theme.h"

namespace zonesmith {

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
    std::ranges::stable_partition(shown, [&](Slot probe) { return selection.hasProbe(probe); });
    Crowding crowding(camera.size, shown.size() > crowd ? 20 : 3);
    std::erase_if(shown, [&](Slot probe) { return !crowding.claim(camera.toScreen(probes[probe].at)); });
    return shown;
}

ProbeLayer::ProbeLayer(Document& document) : document_(&document) {}

void ProbeLayer::draw(QPainter& painter, const Camera& camera) {
    const Selection& selection = document_->selection();
    const Collection<Probe>& probes = document_->level().probes;

    const std::vector<Slot> shown = probesShown(*document_, camera);
    for (auto probe = shown.rbegin(); probe != shown.rend(); ++probe) {
        const QPointF at = camera.toScreen(probes[*probe].at);
        if (selection.hasProbe(*probe)) {
            QPainterPath halo;
            halo.addEllipse(at, 10, 10);
            drawCased(painter, halo, themeColors().accent, 2.2);
        }
        drawProbe(painter, at, answerOf(document_->index(), *probe));
    }
}

} // namespace zonesmith
