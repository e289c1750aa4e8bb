#pragma once

#include "tool.h"

namespace zonesmith {

/// Draws a zone of even width along a line, a click for each bend.
class CorridorTool : public Tool {
public:
    using Tool::Tool;

    bool secondaryPress(const ToolInput& input) override;
    [[nodiscard]] QString hint() const override;

private:
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    bool doubleClick(const ToolInput& input) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    bool adjust(int steps) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;
    void finish();
    [[nodiscard]] double width() const;

    Ring placed_;
    Vec2 next_;
    int halfCells_ = 4;
};

} // namespace zonesmith
