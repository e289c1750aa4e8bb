#include "drag_shape_tool.h"

#include "draft_shape.h"
#include "measures.h"
#include "new_zones.h"

namespace zonesmith {

class DragShapeTool::Drag : public Gesture {
public:
    Drag(DragShapeTool& tool, Vec2 from) : tool_(&tool), from_(from) {}

    void move(const ToolInput& input) override {
        to_ = tool_->snapper().snap(input,
                                    {.oppositeCorner = tool_->spansCorners() ? std::optional(from_) : std::nullopt});
        shape_ = tool_->shapeFor(from_, to_, input);
        const Box bounds = boundsOf(shape_);
        isSlip_ = std::min(bounds.width(), bounds.height()) < input.pickRadius / 4;
    }

    void finish() override {
        if (!isSlip_) {
            addZone(tool_->document(), shape_);
        }
    }

    void draw(QPainter& painter, const Camera& camera) override {
        drawDraftShape(painter, camera, shape_);
        const bool isRect = shape_.kind == ShapeKind::Rect;
        drawMeasure(painter, camera, to_,
                    isRect ? sizeText(shape_.outline[2] - shape_.outline[0])
                           : tr("Radius %1").arg(measureText(distance(from_, to_))));
    }

private:
    DragShapeTool* tool_;
    Vec2 from_;
    Vec2 to_;
    Shape shape_;
    bool isSlip_ = true;
};

std::unique_ptr<Gesture> DragShapeTool::beginDrag(const ToolInput& start) {
    return std::make_unique<Drag>(*this, snapper().snap(start));
}

Shape RectangleTool::shapeFor(Vec2 from, Vec2 to, const ToolInput& input) const {
    if (input.shift()) {
        const Vec2 span = to - from;
        const double side = std::max(std::abs(span.x), std::abs(span.y));
        to = roundTo(level().settings.precision, from + Vec2{std::copysign(side, span.x), std::copysign(side, span.y)});
    }
    return Shape::rect(Box::spanning(from, to));
}

Shape CircleTool::shapeFor(Vec2 from, Vec2 to, const ToolInput& /*input*/) const {
    return Shape::circle(from, roundTo(level().settings.precision, distance(from, to)));
}

} // namespace zonesmith
