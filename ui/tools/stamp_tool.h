#pragma once

#include "stamps.h"
#include "tool.h"

namespace zonesmith {

/// Places copies of what was selected when it was taken, or of an earlier stamp.
class StampTool : public Tool {
public:
    StampTool(Document& document, const Preferences& preferences);

    void taken() override { takeSelection(); }
    void leave() override { pointer_.reset(); }
    [[nodiscard]] QString hint() const override;

private:
    void hover(const ToolInput& input) override { pointer_ = input; }
    void click(const ToolInput& input) override;
    bool adjust(int steps) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;
    void pickUp(const ToolInput& input);
    void takeSelection();

    std::vector<Stamp> stamps_;
    std::optional<ToolInput> pointer_;
};

} // namespace zonesmith
