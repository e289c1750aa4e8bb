#include "outline_tool.h"

#include "draft_shape.h"
#include "drawing.h"
#include "measures.h"
#include "new_zones.h"

namespace zonesmith {

QString OutlineTool::hint() const {
    if (kind_ == ShapeKind::Triangle) {
        return tr("Click corner %1 of 3. Backspace takes one back, Esc cancels.").arg(placed_.size() + 1);
    }
    if (placed_.empty()) {
        return tr("Click to place the first vertex.");
    }
    QString keys = tr("Enter or the first vertex closes, Backspace takes one back, Esc cancels.");
    switch (judgeOutline(draft()).verdict) {
    case Verdict::Concave: return tr("Concave. %1").arg(keys);
    case Verdict::SelfIntersecting: return tr("Crosses itself. %1").arg(keys);
    default: return keys;
    }
}

Ring OutlineTool::draft() const {
    Ring ring = placed_;
    if (!closing_) {
        ring.push_back(next_);
    }
    return ring;
}

void OutlineTool::hover(const ToolInput& input) {
    next_ = snapper().snap(input, {.angleFrom = placed_.empty() ? std::nullopt : std::optional(placed_.back())});
    closing_ =
        placed_.size() >= 3 && (distance(placed_.front(), input.world) <= input.pickRadius || next_ == placed_.front());
}

void OutlineTool::click(const ToolInput& input) {
    hover(input);
    if (closing_) {
        close();
    } else if (placed_.empty() || distance(placed_.back(), next_) > input.pickRadius / 4) {
        placed_.push_back(next_);
        if (kind_ == ShapeKind::Triangle && placed_.size() == 3) {
            close();
            // Three corners on one line: the last is taken back.
            placed_.resize(std::min<std::size_t>(placed_.size(), 2));
        }
    }
}

bool OutlineTool::doubleClick(const ToolInput& input) {
    if (placed_.size() >= 3 && distance(placed_.back(), snapper().snap(input)) <= input.pickRadius) {
        close();
        return true;
    }
    // The first click of the two has just closed an outline; the second must not begin another.
    return placed_.empty();
}

bool OutlineTool::secondaryPress(const ToolInput& input) {
    if (placed_.empty()) {
        return Tool::secondaryPress(input);
    }
    if (placed_.size() >= 3) {
        close();
    } else {
        placed_.clear();
    }
    return true;
}

bool OutlineTool::key(int key, Qt::KeyboardModifiers /*modifiers*/) {
    if (placed_.empty()) {
        return false;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        close();
    } else if (key == Qt::Key_Backspace) {
        placed_.pop_back();
    } else if (key == Qt::Key_Escape) {
        placed_.clear();
    } else {
        return false;
    }
    closing_ = false;
    return true;
}

void OutlineTool::close() {
    if (judgeOutline(placed_).verdict == Verdict::Degenerate) {
        Q_EMIT document().notice(tr("A zone needs three vertices that are not on one line."));
        return;
    }
    closing_ = false;
    addZone(document(), {.kind = kind_, .outline = std::exchange(placed_, {})});
}

void OutlineTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (placed_.empty()) {
        return;
    }
    drawDraftShape(painter, camera, Shape::polygon(draft()));
    for (const Vec2 vertex : placed_) {
        drawHandle(painter, camera.toScreen(vertex), closing_ && vertex == placed_.front());
    }
    if (!closing_ && next_ != placed_.back()) {
        drawMeasure(painter, camera, next_, lengthAndAngleText(next_ - placed_.back()));
    }
}

} // namespace zonesmith
