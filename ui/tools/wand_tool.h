#pragma once

#include "tool.h"

namespace zonesmith {

/// Traces a region of the backdrop into a zone.
class WandTool : public Tool {
public:
    using Tool::Tool;
    /// A drag refers to this class's members, so it must end before they do.
    ~WandTool() override { cancelDrag(); }

    [[nodiscard]] QString hint() const override;

private:
    class Tuning;

    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    bool adjust(int steps) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    /// Previews the region under `seed_`.
    void trace();
    void addTraced();

    int tolerance_ = 32;
    std::optional<ToolInput> seed_;
    std::optional<Shape> traced_;
};

} // namespace zonesmith
