#pragma once

#include "drag_shape_tool.h"

namespace zonesmith {

class RegularPolygonTool : public DragShapeTool {
public:
    using DragShapeTool::DragShapeTool;

    [[nodiscard]] QString hint() const override {
        return tr("%1 sides: [ and ] change them. Drag from the centre to a corner.").arg(sides_);
    }

private:
    [[nodiscard]] Shape shapeFor(Vec2 from, Vec2 to, const ToolInput& input) const override;
    bool adjust(int steps) override;

    int sides_ = 6;
};

} // namespace zonesmith
