#include "select_tool.h"

#include "band_gesture.h"
#include "drawing.h"
#include "picking.h"
#include "theme.h"
#include "transform_gestures.h"

namespace zonesmith {

QString SelectTool::hint() const {
    if (hovered_) {
        return *hovered_ == Vec2{} ? tr("Drag to rotate. Shift keeps to 15° steps.")
                                   : tr("Drag to scale. Shift keeps the proportions, Alt the centre.");
    }
    return isDragging() ? tr("Shift keeps to 15° steps, Ctrl suspends snapping, Esc cancels.")
                        : tr("Click to select, drag to move. Shift adds. Alt-click goes through stacked zones.");
}

Qt::CursorShape SelectTool::cursor() const {
    if (!hovered_) {
        return Qt::ArrowCursor;
    }
    if (hovered_->x == 0) {
        return hovered_->y == 0 ? Qt::PointingHandCursor : Qt::SizeVerCursor;
    }
    if (hovered_->y == 0) {
        return Qt::SizeHorCursor;
    }
    return hovered_->x == hovered_->y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

std::vector<SelectTool::Handle> SelectTool::handles(double pixel) const {
    if (document().selection().zones.empty()) {
        return {};
    }
    // They stand a little outside, so that even a tiny zone can be grabbed between them.
    const Box frame = document().selectionBounds().grown(7 * pixel);
    std::vector<Handle> all{{{}, handleOf(frame, {0, -1}) - Vec2{0, 22 * pixel}}};
    for (const Vec2 side : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        const double room = side.x == 0 ? frame.width() : frame.height();
        if (side.x * side.y != 0 || room > 36 * pixel) {
            all.push_back({side, handleOf(frame, side)});
        }
    }
    return all;
}

std::optional<Vec2> SelectTool::handleAt(const ToolInput& input) const {
    for (const Handle& handle : handles(input.pickRadius / 8)) {
        if (distance(handle.at, input.world) < input.pickRadius * 0.85) {
            return handle.side;
        }
    }
    return std::nullopt;
}

void SelectTool::hover(const ToolInput& input) { hovered_ = handleAt(input); }

void SelectTool::click(const ToolInput& input) {
    const bool adding = input.shift() || input.ctrl();
    const Selection& old = document().selection();
    Selection selection = adding ? old : Selection{};
    const std::optional<Slot> probe = input.alt() ? std::nullopt : probeAt(document(), input);
    if (probe) {
        toggle(selection.probes, *probe);
    } else if (const auto zones = zonesAt(document(), input); !zones.empty()) {
        const auto selected = std::ranges::find_if(zones, [&](Slot zone) { return old.hasZone(zone); });
        const bool deeper = input.alt() && selected != zones.end() && selected + 1 != zones.end();
        toggle(selection.zones, deeper ? *(selected + 1) : zones.front());
    }
    document().select(selection);
}

std::unique_ptr<Gesture> SelectTool::beginDrag(const ToolInput& start) {
    hover(start);
    if (hovered_) {
        return *hovered_ == Vec2{} ? rotateSelection(document(), start.world)
                                   : scaleSelection(document(), snapper(), start.world, *hovered_);
    }
    const Selection& selection = document().selection();
    const std::optional<Slot> probe = probeAt(document(), start);
    const std::vector<Slot> zones = zonesAt(document(), start);
    const bool onSelection = probe ? selection.hasProbe(*probe)
                                   : std::ranges::any_of(zones, [&](Slot zone) { return selection.hasZone(zone); });
    if (!onSelection) {
        if (start.shift() || start.alt() || (!probe && zones.empty())) {
            return dragBand(start);
        }
        document().select(probe ? Selection{.probes = {*probe}} : Selection{.zones = {zones.front()}});
    }
    return moveSelection(document(), snapper(), start.world);
}

std::unique_ptr<Gesture> SelectTool::dragBand(const ToolInput& start) {
    return std::make_unique<BandGesture>(start.world, [this, adding = start.shift() || start.ctrl()](const Box& band) {
        Selection selection = adding ? document().selection() : Selection{};
        std::ranges::copy(zonesCaughtBy(document(), band), std::back_inserter(selection.zones));
        std::ranges::copy(editableProbesIn(document(), band), std::back_inserter(selection.probes));
        document().select(selection);
    });
}

void SelectTool::drawOverlay(QPainter& painter, const Camera& camera) {
    const std::vector<Handle> all = isDragging() ? std::vector<Handle>() : handles(1 / camera.zoom);
    if (all.empty()) {
        return;
    }
    const QRectF frame(camera.toScreen(all[1].at), camera.toScreen(all[3].at));
    const QPointF knob = camera.toScreen(all.front().at);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(themeColors().accent, 1.2));
    painter.drawRect(frame);
    painter.drawLine(knob, QPointF(knob.x(), frame.top()));
    painter.setBrush(hovered_ == Vec2{} ? themeColors().accent : QColor(Qt::white));
    painter.drawEllipse(knob, 5, 5);
    for (const Handle& handle : std::span(all).subspan(1)) {
        drawHandle(painter, camera.toScreen(handle.at), hovered_ == handle.side);
    }
}

} // namespace zonesmith
