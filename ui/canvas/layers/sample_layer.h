#pragma once

#include "canvas_layer.h"
#include "samples.h"

#include <QImage>

namespace zonesmith {

/// The sample points: a dot where a zone covers one, a cross where none does.
class SampleLayer : public CanvasLayer {
public:
    explicit SampleLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    void render(const Camera& camera, double pixelRatio);

    const Samples* samples_;
    QImage picture_; ///< Null when out of date.
    Camera pictured_;
};

} // namespace zonesmith
