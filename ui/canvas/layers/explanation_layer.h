#pragma once

#include "canvas_layer.h"
#include "explanation.h"

namespace zonesmith {

/// The working of the containment test for the selected probe, and a card with its verdict.
class ExplanationLayer : public CanvasLayer {
public:
    explicit ExplanationLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
    Explanation* explanation_;
};

} // namespace zonesmith
