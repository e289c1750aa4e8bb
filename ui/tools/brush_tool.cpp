#include "brush_tool.h"

#include "drawing.h"
#include "grid.h"
#include "map_backdrop.h"
#include "new_zones.h"
#include "shaping_steps.h"
#include "theme.h"

#include <QPainter>

namespace zonesmith {

class BrushTool::Stroke : public Gesture {
public:
    Stroke(BrushTool& tool, const ToolInput& start) : tool_(&tool), start_(start), last_(start.world) {}

    void move(const ToolInput& input) override {
        isWhole_ = isWhole_ && tool_->paint(cells_, std::exchange(last_, input.world), input.world);
    }

    void finish() override {
        if (isWhole_) {
            tool_->apply(cells_, start_);
        } else {
            Q_EMIT tool_->document().notice(tr("That stroke has too many tiles. Zoom in, or draw a rectangle."));
        }
    }

    void draw(QPainter& painter, const Camera& camera) override {
        tool_->drawCells(painter, camera, cells_, start_.ctrl());
    }

private:
    BrushTool* tool_;
    ToolInput start_;
    Vec2 last_;
    Cells cells_;
    bool isWhole_ = true;
};

QString BrushTool::hint() const {
    return tr("Drag over tiles for a new zone. Shift adds to the selected zone, and Ctrl erases. [ and ] set the size: "
              "%1.")
        .arg(size_);
}

shaping::Lattice BrushTool::lattice() const {
    const Vec2 cell = document().grid().cell();
    const std::shared_ptr<const Map>& map = document().mapBackdrop().map();
    if (map && map->tileSize == cell) {
        for (auto layer = map->tileLayers.rbegin(); layer != map->tileLayers.rend(); ++layer) {
            const CellGeometry& tiles = layer->geometry;
            const bool isUpright = tiles.across.y == 0 && tiles.down.x == 0;
            if (tiles.stagger == Vec2{} && tiles.outline.size() == 4 &&
                (!isUpright || Vec2{tiles.across.x, tiles.down.y} == cell)) {
                return {tiles.origin + tiles.outline.front(), tiles.across, tiles.down};
            }
        }
    }
    return {{}, {cell.x, 0}, {0, cell.y}};
}

bool BrushTool::paint(Cells& cells, Vec2 from, Vec2 to) const {
    constexpr std::size_t mostCells = 20'000;
    const shaping::Lattice tiles = lattice();
    if (cells.size() > mostCells ||
        distance(from, to) > mostCells * std::min(length(tiles.across), length(tiles.down))) {
        return false;
    }
    const Vec2 toCorner = (tiles.across + tiles.down) * ((size_ - 1) / 2.0);
    for (const auto& [column, row] : shaping::cellsAlong(tiles, from - toCorner, to - toCorner)) {
        for (int step = 0; step < size_ * size_; ++step) {
            cells.emplace(column + step % size_, row + step / size_);
        }
    }
    return true;
}

void BrushTool::click(const ToolInput& input) {
    Cells cells;
    paint(cells, input.world, input.world);
    apply(cells, input);
}

std::unique_ptr<Gesture> BrushTool::beginDrag(const ToolInput& start) { return std::make_unique<Stroke>(*this, start); }

bool BrushTool::adjust(int steps) {
    constexpr int largest = 9;
    size_ = std::clamp(size_ + steps, 1, largest);
    return true;
}

void BrushTool::apply(const Cells& cells, const ToolInput& start) {
    std::vector<Shape> shapes = shaping::shapesOfCells(lattice(), cells, level().settings.precision);
    const std::vector<Slot> selected = document().selection().zones;
    if (shapes.empty()) {
        Q_EMIT document().notice(refusalText(level(), {shaping::Refusal::Failed}));
    } else if (!start.shift() && !start.ctrl()) {
        addZones(document(), tr("Tiles"), std::move(shapes));
    } else if (selected.size() != 1) {
        Q_EMIT document().notice(tr("Select the one zone to add to or erase from."));
    } else {
        applyShaping(document(), start.ctrl() ? tr("Erase Tiles") : tr("Add Tiles"), [&](Edit& edit) {
            return (start.ctrl() ? shaping::eraseFromZone : shaping::addToZone)(edit, selected.front(), shapes);
        });
    }
}

void BrushTool::drawCells(QPainter& painter, const Camera& camera, const Cells& cells, bool erases) const {
    const shaping::Lattice tiles = lattice();
    const QColor color = erases ? themeColors().error : themeColors().accent;
    painter.setPen(QPen(faded(Qt::white, 170), 0));
    painter.setBrush(faded(color, 120));
    for (const shaping::Lattice::Cell& cell : cells) {
        painter.drawPolygon(toScreen(camera, tiles.shapeOf(cell).outline));
    }
}

void BrushTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (Cells cells; pointer_ && !isDragging() && paint(cells, pointer_->world, pointer_->world)) {
        drawCells(painter, camera, cells, pointer_->ctrl());
    }
}

} // namespace zonesmith
