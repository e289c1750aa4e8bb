#pragma once

#include "tool.h"

namespace zonesmith {

/// Selects and moves zones and probes.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    [[nodiscard]] QString hint() const override;

private:
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
};

} // namespace zonesmith
