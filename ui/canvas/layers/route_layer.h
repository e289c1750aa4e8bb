#pragma once

#include "canvas_layer.h"
#include "spotlight.h"

namespace zonesmith {

/// A start is a disc and a goal a flag, each inside the outline of a body of `radius`.
void drawRouteEnd(QPainter& painter, const Camera& camera, Vec2 at, double radius, bool isGoal, const QString& label,
                  const QColor& color);

/// What the ends of all routes cover, with their names.
[[nodiscard]] std::vector<QRectF> placesOfRouteEnds(const QPainter& painter, const Camera& camera, const Level& level);

/// The start and goal of each route.
class RouteLayer : public CanvasLayer {
public:
    explicit RouteLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
    const Spotlight* spotlight_;
};

} // namespace zonesmith
