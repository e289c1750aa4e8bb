#pragma once

#include "tool.h"

namespace zonesmith {

/// Draws a polygon or a triangle, a click for each vertex.
class OutlineTool : public Tool {
public:
    OutlineTool(Document& document, const Preferences& preferences, ShapeKind kind)
        : Tool(document, preferences), kind_(kind) {}

    bool secondaryPress(const ToolInput& input) override;
    [[nodiscard]] QString hint() const override;

private:
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    bool doubleClick(const ToolInput& input) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    void close();
    /// What has been placed, and the vertex that a click would add.
    [[nodiscard]] Ring draft() const;

    ShapeKind kind_;
    Ring placed_;
    Vec2 next_;
    bool closing_ = false; ///< The pointer is on the first vertex.
};

} // namespace zonesmith
