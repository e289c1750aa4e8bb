#include "walk_layer.h"

#include "crowding.h"
#include "drawing.h"
#include "theme.h"
#include "working_sheet.h"

#include <QPainter>
#include <QPainterPath>

namespace zonesmith {

WalkLayer::WalkLayer(Document& document) : document_(&document), player_(&document.walkPlayer()) {
    connect(player_, &WalkPlayer::moved, this, [this] { update(); });
}

void WalkLayer::draw(QPainter& painter, const Camera& camera) {
    if (player_->isEmpty()) {
        return;
    }
    lightZones(painter, camera);
    drawTeleports(painter, camera);
    drawPath(painter, camera);
    if (player_->isSampling()) {
        drawTicks(painter, camera);
    }
    drawEvents(painter, camera);
}

void WalkLayer::lightZones(QPainter& painter, const Camera& camera) const {
    const Level& level = document_->level();
    for (const WalkPlayer::Visit& visit : player_->visits()) {
        const double along = player_->position();
        const bool isTouched = visit.from <= along && (visit.endsByTeleport ? along < visit.to : along <= visit.to);
        const bool isUnderfoot = player_->isGhost() && level.zones[visit.zone].terrain;
        if ((!isTouched && !visit.isMissed) || isUnderfoot ||
            !level.settings.isVisible(level.zones[visit.zone].layer)) {
            continue;
        }
        const QPainterPath outline = screenPath(camera, level.zones[visit.zone].shape);
        if (visit.isMissed) {
            drawCased(painter, outline, ink::boundary, 2.5, Qt::DashLine);
        } else {
            painter.fillPath(outline, QColor(ink::inside.red(), ink::inside.green(), ink::inside.blue(), 90));
            drawCased(painter, outline, ink::inside, 2.5);
        }
    }
}

void WalkLayer::drawPath(QPainter& painter, const Camera& camera) const {
    // Leg by leg: one long path that crosses itself is slow to stroke.
    const Box view = camera.visible(4);
    const MeasuredPath& path = player_->path();
    const std::vector<Vec2>& positions = path.positions();
    QList<QLineF> legs;
    Vec2 from = positions.front();
    for (std::size_t step = 0; step < positions.size(); ++step) {
        const Vec2 to = positions[step];
        const bool isEnd = step + 1 == positions.size() || path.isTeleport(step + 1);
        if (path.isTeleport(step)) {
            from = to;
        }
        if (distance(from, to) * camera.zoom < 2 && !isEnd) {
            continue;
        }
        if (Box::spanning(from, to).intersects(view)) {
            legs.append({camera.toScreen(from), camera.toScreen(to)});
        }
        from = to;
    }
    painter.setPen(QPen(QColor(16, 20, 28, 200), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(legs);
    painter.setPen(QPen(ink::plain, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(legs);
}

void WalkLayer::drawTeleports(QPainter& painter, const Camera& camera) const {
    // Dashes are worked out along the whole line, in view or not.
    constexpr double longestDashed = 20'000;
    const std::vector<Vec2>& positions = player_->path().positions();
    for (const std::size_t step : player_->path().teleports()) {
        if (!Box::spanning(positions[step - 1], positions[step]).intersects(camera.visible(4))) {
            continue;
        }
        const QLineF jump(camera.toScreen(positions[step - 1]), camera.toScreen(positions[step]));
        painter.setPen(QPen(QColor(16, 20, 28, 110), 3));
        painter.drawLine(jump);
        if (jump.length() < longestDashed) {
            painter.setPen(QPen(ink::plain, 1.5, Qt::DotLine));
            painter.drawLine(jump);
        }
    }
}

void WalkLayer::drawTicks(QPainter& painter, const Camera& camera) const {
    // Only those about the body, and only where they can be told apart.
    constexpr int reach = 1000;
    const double spacing = player_->pixelsPerTick();
    if (spacing * camera.zoom < 6) {
        return;
    }
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(ink::boundary);
    const double along = player_->position();
    for (const Vec2 tick : ticksBetween(player_->path(), along - reach * spacing, along + reach * spacing, spacing)) {
        painter.drawEllipse(camera.toScreen(tick), 2.5, 2.5);
    }
}

void WalkLayer::drawEvents(QPainter& painter, const Camera& camera) const {
    Crowding crowding(camera.size, 4);
    for (std::size_t number = 0; number < player_->events().size(); ++number) {
        const WalkEvent& event = player_->events()[number];
        const QPointF at =
            camera.toScreen(placeOfEvent(event, player_->path().positions(), player_->path().teleports()));
        if (!crowding.claim(at)) {
            continue;
        }
        const QColor color = player_->isMissed(number) ? ink::boundary : ink::inside;
        const bool enters = event.kind == EventKind::Enter;
        painter.setPen(QPen(enters ? QColor(Qt::black) : color, 1.5));
        painter.setBrush(enters ? color : QColor(Qt::black));
        painter.drawEllipse(at, 4.5, 4.5);
    }
}

WalkBodyLayer::WalkBodyLayer(Document& document) : player_(&document.walkPlayer()) {
    connect(player_, &WalkPlayer::moved, this, [this] { update(); });
}

void WalkBodyLayer::draw(QPainter& painter, const Camera& camera) {
    if (player_->isEmpty()) {
        return;
    }
    const QPointF at = camera.toScreen(player_->path().at(player_->position()));
    const double radius = std::max(player_->radius() * camera.zoom, 6.0);
    QPainterPath body;
    if (const BodyShape shape = player_->body(); shape.isRound()) {
        body.addEllipse(at, radius, radius);
    } else {
        const double corner = shape.radius * camera.zoom;
        const QPointF reach(std::max(shape.half.x * camera.zoom + corner, 2.0),
                            std::max(shape.half.y * camera.zoom + corner, 2.0));
        body.addRoundedRect(QRectF(at - reach, at + reach), corner, corner);
    }
    QColor fill = themeColors().accent;
    fill.setAlpha(190);
    painter.fillPath(body, fill);
    drawCased(painter, body, ink::plain, 2);
}

} // namespace zonesmith
