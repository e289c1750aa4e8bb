#pragma once

#include "tool.h"

namespace zonesmith {

/// Says what the tiles or objects like the one under the pointer are, as terrain.
class TerrainTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;

    std::optional<TerrainKind> hovered_;
};

} // namespace zonesmith
