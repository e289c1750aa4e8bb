#include "route_tool.h"

#include "drawing.h"
#include "preview_gesture.h"
#include "route_layer.h"
#include "routes.h"
#include "theme.h"

namespace zonesmith {

QString RouteTool::hint() const {
    if (start_) {
        return tr("Click the goal. Esc cancels.");
    }
    if (isOverEnd_) {
        return tr(
            "Drag to move this end. Click to show its route in the Routes panel, or Shift-click to start another.");
    }
    return document().selection().zones.empty()
               ? tr("Click where the player starts, then the goal.")
               : tr("Click where the player starts, then the goal. Every route must cross the selection.");
}

bool RouteTool::secondaryPress(const ToolInput& input) {
    const bool wasPlacing = std::exchange(start_, {}).has_value();
    return Tool::secondaryPress(input) || wasPlacing;
}

std::optional<RouteTool::End> RouteTool::endAt(const ToolInput& input) const {
    if (start_ || input.shift()) {
        return std::nullopt;
    }
    // Routes often share a start; the one in the spotlight is drawn on top.
    const Route* current = document().spotlight().route();
    std::optional<End> found;
    for (const Route& route : level().settings.rules.routes) {
        for (const auto point : {&Route::start, &Route::goal}) {
            if ((point == &Route::start || hasGoalHere(route)) &&
                distance(route.*point, input.world) <= input.pickRadius * 1.3 && (!found || &route == current)) {
                found = End{&route, point};
            }
        }
    }
    return found;
}

void RouteTool::hover(const ToolInput& input) {
    pointer_ = input.world;
    isOverEnd_ = endAt(input).has_value();
}

void RouteTool::click(const ToolInput& input) {
    if (const auto end = endAt(input)) {
        document().spotlight().setRoute(end->route->id);
    } else if (!start_) {
        start_ = snapper().snap(input, {.isBody = true});
    } else if (const Vec2 start = *start_; distance(start, input.world) > input.pickRadius) {
        start_.reset();
        addRoute(document(), start, snapper().snap(input, {.isBody = true}));
    }
}

std::unique_ptr<Gesture> RouteTool::beginDrag(const ToolInput& start) {
    const auto end = endAt(start);
    if (!end) {
        return nullptr;
    }
    document().spotlight().setRoute(end->route->id);
    const auto resultFor = [this, route = *end->route, point = end->point, from = end->route->*end->point,
                            grabbed = start.world](const ToolInput& input) {
        const Vec2 snapped = snapper().snap(carrying(from, grabbed, input), {.isBody = true});
        const Vec2 to = point == &Route::start ? startNear(document(), route, snapped) : snapped;
        return DragResult{
            [id = route.id, point, to](Edit& edit) { changeRoute(edit, id, [&](Route& moved) { moved.*point = to; }); },
            tr("%1, %2").arg(numberText(to.x), numberText(to.y))};
    };
    return std::make_unique<PreviewGesture>(
        document(), end->point == &Route::start ? tr("Move Start") : tr("Move Goal"), resultFor);
}

bool RouteTool::key(int pressedKey, Qt::KeyboardModifiers /*modifiers*/) {
    return pressedKey == Qt::Key_Escape && std::exchange(start_, {}).has_value();
}

void RouteTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (start_) {
        drawCasedLine(painter, camera.toScreen(*start_), camera.toScreen(pointer_), themeColors().accent);
        drawRouteEnd(painter, camera, *start_, 0, false, tr("Start"), themeColors().accent);
        drawRouteEnd(painter, camera, pointer_, 0, true, tr("Click the goal"), themeColors().accent);
    }
}

} // namespace zonesmith
