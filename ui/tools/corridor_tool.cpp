#include "corridor_tool.h"

#include "drawing.h"
#include "grid.h"
#include "measures.h"
#include "new_zones.h"
#include "zonesmith/authoring/shaping/painting.h"

#include <QPainter>

namespace zonesmith {

double CorridorTool::width() const { return halfCells_ * document().grid().cell().y / 2; }

QString CorridorTool::hint() const {
    return tr("Click along its middle. Enter or a double-click ends it. [ and ] set the width: %1.")
        .arg(measureText(width()));
}

void CorridorTool::hover(const ToolInput& input) {
    next_ = snapper().snap(input, {.angleFrom = placed_.empty() ? std::nullopt : std::optional(placed_.back())});
}

void CorridorTool::click(const ToolInput& input) {
    hover(input);
    if (placed_.empty() || distance(placed_.back(), next_) > input.pickRadius / 4) {
        placed_.push_back(next_);
    }
}

bool CorridorTool::doubleClick(const ToolInput& input) {
    if (placed_.size() < 2 || distance(placed_.back(), snapper().snap(input)) > input.pickRadius) {
        return false;
    }
    finish();
    return true;
}

bool CorridorTool::secondaryPress(const ToolInput& input) {
    if (placed_.empty()) {
        return Tool::secondaryPress(input);
    }
    finish();
    return true;
}

bool CorridorTool::key(int key, Qt::KeyboardModifiers /*modifiers*/) {
    if (placed_.empty()) {
        return false;
    }
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter: finish(); return true;
    case Qt::Key_Backspace: placed_.pop_back(); return true;
    case Qt::Key_Escape: placed_.clear(); return true;
    default: return false;
    }
}

bool CorridorTool::adjust(int steps) {
    halfCells_ = std::max(1, halfCells_ + steps);
    return true;
}

void CorridorTool::finish() {
    std::vector<Shape> shapes = shaping::corridorAlong(std::exchange(placed_, {}), width(), level().settings.precision);
    if (shapes.empty()) {
        Q_EMIT document().notice(tr("A corridor needs two points, and a width within the level's precision."));
    } else {
        addZones(document(), tr("Corridor"), std::move(shapes));
    }
}

void CorridorTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (placed_.empty()) {
        return;
    }
    Ring line = placed_;
    if (next_ != line.back()) {
        line.push_back(next_);
        drawMeasure(painter, camera, next_, lengthAndAngleText(next_ - placed_.back()));
    }
    for (const Shape& shape : shaping::corridorAlong(line, width(), level().settings.precision)) {
        const QPainterPath outline = screenPath(camera, shape);
        painter.fillPath(outline, QColor(255, 255, 255, 50));
        drawCased(painter, outline, Qt::white);
    }
    for (const Vec2 point : placed_) {
        drawHandle(painter, camera.toScreen(point));
    }
}

} // namespace zonesmith
