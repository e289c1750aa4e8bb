#pragma once

#include "canvas_layer.h"
#include "document.h"

namespace zonesmith {

/// A band outside each selected zone, as wide as its `blendDistance` property.
class BlendLayer : public CanvasLayer {
public:
    explicit BlendLayer(const Document& document) : document_(&document) {}

private:
    void draw(QPainter& painter, const Camera& camera) override;

    const Document* document_;
};

} // namespace zonesmith
