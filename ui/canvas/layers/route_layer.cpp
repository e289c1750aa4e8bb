#include "route_layer.h"

#include "drawing.h"
#include "theme.h"

namespace zonesmith {

void drawRouteEnd(QPainter& painter, const Camera& camera, Vec2 at, double radius, bool isGoal, const QString& label,
                  const QColor& color) {
    if (!camera.visible(120).contains(at)) {
        return;
    }
    const QPointF center = camera.toScreen(at);
    if (const double body = radius * camera.zoom; body > 11 && body < camera.size.width()) {
        QPainterPath outline;
        outline.addEllipse(center, body, body);
        drawCased(painter, outline, color, 1, Qt::DashLine);
    }
    QPainterPath disc;
    disc.addEllipse(center, 9, 9);
    painter.fillPath(disc, color);
    drawCased(painter, disc, Qt::white, 1.4);
    const QPolygonF flag({{-3.5, 5.5}, {-3.5, -5.5}, {5.5, -2}, {-2, 1}, {-2, 5.5}});
    const QPolygonF play({{-3, -4.5}, {5, 0}, {-3, 4.5}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon((isGoal ? flag : play).translated(center));
    const QString text = painter.fontMetrics().elidedText(label, Qt::ElideMiddle, 200);
    drawTag(painter, tagRect(painter, center + QPointF(0, 23), text), text);
}

RouteLayer::RouteLayer(Document& document) : document_(&document), spotlight_(&document.spotlight()) {
    connect(spotlight_, &Spotlight::moved, this, [this] { update(); });
}

void RouteLayer::draw(QPainter& painter, const Camera& camera) {
    const std::vector<Route>& routes = document_->level().settings.rules.routes;
    const auto drawEnds = [&](const Route& route, const QColor& color) {
        const QString name = toQt(route.label());
        const bool alone = routes.size() == 1;
        drawRouteEnd(painter, camera, route.start, route.radius, false,
                     alone ? Document::tr("Start") : Document::tr("%1: start").arg(name), color);
        drawRouteEnd(painter, camera, route.goal, route.radius, true,
                     alone ? Document::tr("Goal") : Document::tr("%1: goal").arg(name), color);
    };
    const Route* current = spotlight_->route();
    for (const Route& route : routes) {
        if (&route != current) {
            drawEnds(route, QColor(104, 114, 132));
        }
    }
    if (current) {
        drawEnds(*current, themeColors().accent);
    }
}

} // namespace zonesmith
