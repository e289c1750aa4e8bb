#pragma once

#include "canvas_layer.h"
#include "spotlight.h"

namespace zonesmith {

/// The marks of the problems in view. Where they crowd, the highlighted one wins, then the selection, then errors.
class ProblemLayer : public CanvasLayer {
public:
    explicit ProblemLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
    const Spotlight* spotlight_;
};

} // namespace zonesmith
