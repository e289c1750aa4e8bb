#pragma once

#include "tool.h"

namespace zonesmith {

/// Places a route's start and goal with two clicks, and drags the ends of routes.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return isOverEnd_ ? Qt::SizeAllCursor : Qt::CrossCursor; }
    bool secondaryPress(const ToolInput& input) override;

private:
    struct End {
        const Route* route;
        Vec2 Route::* point;
    };

    [[nodiscard]] std::optional<End> endAt(const ToolInput& input) const;
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    bool key(int pressedKey, Qt::KeyboardModifiers modifiers) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    std::optional<Vec2> start_;
    Vec2 pointer_;
    bool isOverEnd_ = false;
};

} // namespace zonesmith
