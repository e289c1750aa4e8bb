#pragma once

#include "tool.h"

namespace zonesmith {

/// Selects, drags and inserts the vertices of the selected zones, and drags a circle's rim.
class VertexTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] Qt::CursorShape cursor() const override { return hovered_ ? Qt::SizeAllCursor : Qt::ArrowCursor; }
    [[nodiscard]] QString hint() const override;

private:
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    bool doubleClick(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    [[nodiscard]] bool deletesOnBackspace() const override { return true; }
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    /// Selects the zone under the pointer, unless a vertex or edge of a selected one is there.
    void reachFor(const ToolInput& input);
    std::unique_ptr<Gesture> dragVertices(VertexRef grabbed, Vec2 start);
    std::unique_ptr<Gesture> dragRim(Slot circle);
    void selectVerticesIn(const Box& band, bool adding);

    std::optional<VertexRef> hovered_;
};

} // namespace zonesmith
