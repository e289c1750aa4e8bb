#pragma once

#include "tool.h"
#include "zonesmith/authoring/shaping/painting.h"

namespace zonesmith {

/// Paints a zone by whole tiles, and adds tiles to the selected zone or erases them from it.
class BrushTool : public Tool {
public:
    using Tool::Tool;

    void leave() override { pointer_.reset(); }
    [[nodiscard]] QString hint() const override;

private:
    class Stroke;
    using Cells = std::set<shaping::Lattice::Cell>;

    void hover(const ToolInput& input) override { pointer_ = input; }
    void click(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    bool adjust(int steps) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;
    /// The map's tiles while the grid has their size, else the grid's cells.
    [[nodiscard]] shaping::Lattice lattice() const;
    /// Returns false, adding nothing, when the stroke would be too large.
    bool paint(Cells& cells, Vec2 from, Vec2 to) const;
    void drawCells(QPainter& painter, const Camera& camera, const Cells& cells, bool erases) const;
    void apply(const Cells& cells, const ToolInput& start);

    int size_ = 1;
    std::optional<ToolInput> pointer_;
};

} // namespace zonesmith
