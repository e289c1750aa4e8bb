#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "probe_answer.h"

namespace zonesmith {

/// A disc inside, a diamond on the boundary, a ring outside, and a crossed square for a broken expectation.
void drawProbe(QPainter& painter, QPointF at, const ProbeAnswer& answer);

void drawMarker(QPainter& painter, QPointF at, const QColor& color);

/// The probes and visible markers in view, thinned where they crowd. The selected come first.
[[nodiscard]] std::vector<Slot> probesShown(const Document& document, const Camera& camera);

/// The probes in view, with their answers, and the markers, as stars in their types' colours. LabelLayer names them.
class ProbeLayer : public CanvasLayer {
public:
    explicit ProbeLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
};

} // namespace zonesmith
