#pragma once

#include "canvas_layer.h"
#include "document.h"

#include <QCoreApplication>

namespace zonesmith {

/// Says how to begin, while the level has no zone, probe or backdrop.
class WelcomeLayer : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(WelcomeLayer)

public:
    explicit WelcomeLayer(Document& document) : document_(&document) {}

private:
    void draw(QPainter& painter, const Camera& camera) override;

    Document* document_;
};

} // namespace zonesmith
