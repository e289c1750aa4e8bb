#include "snapper.h"

#include "drawing.h"
#include "grid.h"

namespace zonesmith {

Vec2 Snapper::snap(const ToolInput& input) {
    snapped_.reset();
    if (preferences_->isOn(options::snapToGrid) && !input.ctrl()) {
        snapped_ = document_->part<Grid>().nearest(input.world);
    }
    return roundTo(document_->level().settings.precision, snapped_.value_or(input.world));
}

void Snapper::draw(QPainter& painter, const Camera& camera) const {
    if (snapped_) {
        drawHandle(painter, camera.toScreen(*snapped_), true);
    }
}

} // namespace zonesmith
