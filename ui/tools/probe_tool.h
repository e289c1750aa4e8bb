#pragma once

#include "tool.h"

namespace zonesmith {

/// Places and drags probes.
class ProbeTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;

private:
    virtual void place(Vec2 at);
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
};

} // namespace zonesmith
