#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "preferences.h"

namespace zonesmith {

/// The names of the zones that show large enough to carry one. A name that would cover another is left out.
class LabelLayer : public CanvasLayer {
public:
    LabelLayer(Document& document, const Preferences& preferences) : document_(&document), preferences_(&preferences) {}

private:
    void draw(QPainter& painter, const Camera& camera) override;

    Document* document_;
    const Preferences* preferences_;
};

} // namespace zonesmith
