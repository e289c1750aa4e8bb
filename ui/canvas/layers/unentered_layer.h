#pragma once

#include "canvas_layer.h"
#include "picture_cache.h"
#include "samples.h"

#include <QPainterPath>

namespace zonesmith {

/// Hatches the zones that hold no point of the heat map.
class UnenteredLayer : public CanvasLayer {
public:
    explicit UnenteredLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    void followChange(const Change& change);
    void drawZones(QPainter& painter, const Camera& camera, const Box& area);

    const Document* document_;
    const Samples* samples_;
    PictureCache cache_;
};

/// The stripes are laid from `origin`.
void drawUnentered(QPainter& painter, const QPainterPath& path, QPointF origin);

} // namespace zonesmith
