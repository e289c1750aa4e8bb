#pragma once

#include "tool.h"

namespace zonesmith {

/// Selects zones and probes, and moves, scales and rotates them.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] Qt::CursorShape cursor() const override;
    [[nodiscard]] QString hint() const override;

private:
    struct Handle {
        Vec2 side; ///< Zero for the one that rotates.
        Vec2 at;
    };

    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    [[nodiscard]] bool deletesOnBackspace() const override { return true; }
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    /// `pixel` is the size of a screen pixel in the level.
    [[nodiscard]] std::vector<Handle> handles(double pixel) const;
    [[nodiscard]] std::optional<Vec2> handleAt(const ToolInput& input) const;
    std::unique_ptr<Gesture> dragBand(const ToolInput& start);

    std::optional<Vec2> hovered_;
};

} // namespace zonesmith
