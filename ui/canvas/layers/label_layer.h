#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "preferences.h"

namespace zonesmith {

/// The names of probes, and of the zones that show large enough to carry one.
/// A name with no place clear of the other names and of the probes' markers is left out.
class LabelLayer : public CanvasLayer {
public:
    LabelLayer(Document& document, const Preferences& preferences) : document_(&document), preferences_(&preferences) {}

private:
    void draw(QPainter& painter, const Camera& camera) override;

    Document* document_;
    const Preferences* preferences_;
};

} // namespace zonesmith
