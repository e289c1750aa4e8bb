#pragma once

#include "canvas_layer.h"
#include "document.h"

namespace zonesmith {

/// The marks of the problems in view. Where they crowd, those of the selection win, then errors.
class ProblemLayer : public CanvasLayer {
public:
    explicit ProblemLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
};

} // namespace zonesmith
