#include "fill_gap_tool.h"

#include "draft_shape.h"
#include "level_terrain.h"
#include "new_zones.h"
#include "shaping_steps.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith {

FillGapTool::FillGapTool(Document& document, const Preferences& preferences) : Tool(document, preferences) {
    QObject::connect(&document, &Document::changed, &watching_, [this] { hovered_.reset(); });
    QObject::connect(&document.terrain(), &LevelTerrain::changed, &watching_, [this] { hovered_.reset(); });
}

QString FillGapTool::hint() const {
    return tr("Click an empty area that zones or walls enclose to fill it with a new zone. Hide a layer to fill over "
              "its zones.");
}

void FillGapTool::hover(const ToolInput& input) {
    if (!hovered_ || hovered_->shape.outline.empty() || !contains(hovered_->shape, input.world)) {
        hovered_ = shaping::findGap(document().index(), input.world, document().terrain().walls());
    }
}

void FillGapTool::click(const ToolInput& input) {
    shaping::Gap gap = shaping::findGap(document().index(), input.world, document().terrain().walls());
    if (gap.refusal == shaping::Refusal::None) {
        addZone(document(), std::move(gap.shape));
    } else {
        Q_EMIT document().notice(refusalText(level(), {gap.refusal}));
    }
}

void FillGapTool::drawOverlay(QPainter& painter, const Camera& camera) {
    if (hovered_ && hovered_->refusal == shaping::Refusal::None) {
        drawDraftShape(painter, camera, hovered_->shape);
    }
}

} // namespace zonesmith
