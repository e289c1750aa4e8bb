#include "grid_layer.h"

#include <QPainter>

namespace zonesmith {

GridLayer::GridLayer(Document& document, const Preferences& preferences)
    : grid_(&document.grid()), preferences_(&preferences) {
    connect(grid_, &Grid::changed, this, [this] { update(); });
}

void GridLayer::draw(QPainter& painter, const Camera& camera) {
    if (!preferences_->isOn(options::showGrid)) {
        return;
    }
    constexpr double closestPixels = 14;
    Vec2 cell = grid_->cell();
    while (std::min(cell.x, cell.y) * camera.zoom < closestPixels) {
        cell = cell * 2;
    }
    // Every fourth line is stronger, and the axes strongest.
    const auto colorOfLine = [](std::int64_t line) {
        QColor color(128, 134, 146);
        color.setAlpha(line == 0 ? 150 : line % 4 == 0 ? 52 : 24);
        return color;
    };
    const auto lineAt = [](double world, double step) { return static_cast<std::int64_t>(std::floor(world / step)); };
    const Box view = camera.visible();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (auto line = lineAt(view.min.x, cell.x); line <= lineAt(view.max.x, cell.x); ++line) {
        const double x = std::floor(camera.toScreen(cell * static_cast<double>(line)).x());
        painter.fillRect(QRectF(x, 0, 1, camera.size.height()), colorOfLine(line));
    }
    for (auto line = lineAt(view.min.y, cell.y); line <= lineAt(view.max.y, cell.y); ++line) {
        const double y = std::floor(camera.toScreen(cell * static_cast<double>(line)).y());
        painter.fillRect(QRectF(0, y, camera.size.width(), 1), colorOfLine(line));
    }
}

} // namespace zonesmith
