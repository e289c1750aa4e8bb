#include "route_layer.h"

#include "drawing.h"
#include "routes.h"
#include "theme.h"

namespace zonesmith {

namespace {

constexpr QPointF toRouteEndName(0, 23);

QString nameOfRouteEnd(const QPainter& painter, const Level& level, const Route& route, bool isGoal) {
    if (level.settings.rules.routes.size() == 1) {
        return isGoal ? Document::tr("Goal") : Document::tr("Start");
    }
    const QString name = (isGoal ? Document::tr("%1: goal") : Document::tr("%1: start")).arg(toQt(route.label()));
    return painter.fontMetrics().elidedText(name, Qt::ElideMiddle, 200);
}

} // namespace

std::vector<QRectF> placesOfRouteEnds(const QPainter& painter, const Camera& camera, const Level& level) {
    std::vector<QRectF> places;
    for (const Route& route : level.settings.rules.routes) {
        for (const bool isGoal : {false, true}) {
            const QPointF center = camera.toScreen(isGoal ? route.goal : route.start);
            places.push_back(tagRect(center, {22, 22}));
            places.push_back(tagRect(painter, center + toRouteEndName, nameOfRouteEnd(painter, level, route, isGoal)));
        }
    }
    return places;
}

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
    drawTag(painter, tagRect(painter, center + toRouteEndName, label), label);
}

RouteLayer::RouteLayer(Document& document) : document_(&document), spotlight_(&document.spotlight()) {
    connect(spotlight_, &Spotlight::moved, this, [this] { update(); });
}

void RouteLayer::draw(QPainter& painter, const Camera& camera) {
    const std::vector<Route>& routes = document_->level().settings.rules.routes;
    const auto drawEnds = [&](const Route& route, const QColor& color) {
        for (const bool isGoal : {false, true}) {
            if (isGoal && !hasGoalHere(route)) {
                continue;
            }
            if (const std::optional<Player>& player = document_->level().settings.rules.player;
                player && route.isPlayers && !isGoal) {
                const Vec2 half{player->width / 2, player->height / 2};
                QPainterPath body;
                body.addRect(camera.toScreen(Box{route.start - half, route.start + half}) &
                             camera.toScreen(camera.visible(8)));
                drawCased(painter, body, color, 1, Qt::DashLine);
            }
            drawRouteEnd(painter, camera, isGoal ? route.goal : route.start, route.isPlayers ? 0 : route.radius, isGoal,
                         nameOfRouteEnd(painter, document_->level(), route, isGoal), color);
        }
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
