#pragma once

#include "probe_tool.h"

namespace zonesmith {

/// Places markers on the current layer, and drags them.
class MarkerTool : public ProbeTool {
public:
    using ProbeTool::ProbeTool;

    [[nodiscard]] QString hint() const override;

private:
    void place(Vec2 at) override;
};

} // namespace zonesmith
