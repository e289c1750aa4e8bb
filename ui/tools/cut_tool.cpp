#include "cut_tool.h"

#include "drawing.h"
#include "shaping_steps.h"
#include "zonesmith/authoring/shaping/shaping.h"

namespace zonesmith {

class CutTool::Stroke : public Gesture {
public:
    Stroke(CutTool& tool, Vec2 from) : tool_(&tool), line_{from, from} {}

    void move(const ToolInput& input) override {
        line_.to = tool_->snapper().snap(input);
        if (input.shift()) {
            const Vec2 span = line_.to - line_.from;
            line_.to =
                std::abs(span.x) > std::abs(span.y) ? Vec2{line_.to.x, line_.from.y} : Vec2{line_.from.x, line_.to.y};
        }
    }

    void finish() override { tool_->cutAlong(line_); }

    void draw(QPainter& painter, const Camera& camera) override {
        const QPolygonF ends = toScreen(camera, Ring{line_.from, line_.to});
        drawCasedLine(painter, ends[0], ends[1], Qt::white, 1.5, Qt::DashLine);
        drawHandle(painter, ends[0]);
        drawHandle(painter, ends[1], true);
    }

private:
    CutTool* tool_;
    Segment line_;
};

QString CutTool::hint() const {
    return tr(
        "Drag a line across the selected zones, or any zones if none is selected. Shift keeps it level or upright.");
}

std::unique_ptr<Gesture> CutTool::beginDrag(const ToolInput& start) {
    return std::make_unique<Stroke>(*this, snapper().snap(start));
}

void CutTool::cutAlong(const Segment& line) {
    const Selection& selection = document().selection();
    const bool cutsAny = selection.zones.empty();
    std::vector<Slot> zones = document().index().zonesNear(Box::spanning(line.from, line.to));
    std::erase_if(zones, [&](Slot zone) {
        return !level().settings.isEditable(level().zones[zone].layer) || !(cutsAny || selection.hasZone(zone));
    });
    applyShaping(document(), tr("Cut with a Line"), [&](Edit& edit) { return shaping::cut(edit, zones, line); });
    if (cutsAny) {
        // So that the next stroke, too, cuts whatever it crosses.
        document().select({});
    }
}

} // namespace zonesmith
