#pragma once

#include "tool.h"

namespace zonesmith {

/// Draws a shape that one drag defines.
class DragShapeTool : public Tool {
public:
    using Tool::Tool;

protected:
    [[nodiscard]] virtual Shape shapeFor(Vec2 from, Vec2 to, const ToolInput& input) const = 0;
    [[nodiscard]] virtual bool spansCorners() const { return false; }

private:
    class Drag;

    void hover(const ToolInput& input) override { snapper().snap(input); }
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
};

class RectangleTool : public DragShapeTool {
public:
    using DragShapeTool::DragShapeTool;

    [[nodiscard]] QString hint() const override { return tr("Drag from corner to corner. Shift makes a square."); }

private:
    [[nodiscard]] Shape shapeFor(Vec2 from, Vec2 to, const ToolInput& input) const override;
    [[nodiscard]] bool spansCorners() const override { return true; }
};

class CircleTool : public DragShapeTool {
public:
    using DragShapeTool::DragShapeTool;

    [[nodiscard]] QString hint() const override { return tr("Drag from the centre to the rim."); }

private:
    [[nodiscard]] Shape shapeFor(Vec2 from, Vec2 to, const ToolInput& input) const override;
};

} // namespace zonesmith
