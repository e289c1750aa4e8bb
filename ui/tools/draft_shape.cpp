#include "draft_shape.h"

#include "drawing.h"
#include "theme.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith {

void drawDraftShape(QPainter& painter, const Camera& camera, const Shape& shape) {
    const Convexity convexity = judgeShape(shape);
    const bool faulty = convexity.verdict == Verdict::SelfIntersecting || (!shape.split && !convexity.reflex.empty());
    QColor fill = faulty ? themeColors().error : themeColors().accent;
    fill.setAlpha(80);
    const QPainterPath path = screenPath(camera, shape);
    painter.fillPath(path, fill);
    drawCased(painter, path, Qt::white, 1.5, faulty ? Qt::DashLine : Qt::SolidLine);
    if (!faulty) {
        return;
    }
    for (const std::size_t vertex : convexity.reflex) {
        drawMark(painter, camera, {.kind = Mark::Kind::Reflex, .at = shape.vertex(vertex)}, themeColors().error);
    }
    for (const Crossing& crossing : convexity.crossings) {
        drawMark(painter, camera, {.kind = Mark::Kind::Crossing, .at = crossing.at}, themeColors().error);
    }
}

} // namespace zonesmith
