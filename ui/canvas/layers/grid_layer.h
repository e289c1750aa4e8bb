#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "grid.h"
#include "preferences.h"

namespace zonesmith {

class GridLayer : public CanvasLayer {
public:
    GridLayer(Document& document, const Preferences& preferences);

private:
    void draw(QPainter& painter, const Camera& camera) override;

    const Grid* grid_;
    const Preferences* preferences_;
};

} // namespace zonesmith
