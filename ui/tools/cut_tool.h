#pragma once

#include "tool.h"

namespace zonesmith {

/// Divides zones along a dragged line.
class CutTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;

private:
    class Stroke;

    void hover(const ToolInput& input) override { snapper().snap(input); }
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    void cutAlong(const Segment& line);
};

} // namespace zonesmith
