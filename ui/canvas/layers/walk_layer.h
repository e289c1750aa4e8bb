#pragma once

#include "canvas_layer.h"
#include "walk_player.h"

namespace zonesmith {

/// The walk on show: its path and events, and the zones that the body touches.
class WalkLayer : public CanvasLayer {
public:
    explicit WalkLayer(Document& document);

private:
    void draw(QPainter& painter, const Camera& camera) override;
    void lightZones(QPainter& painter, const Camera& camera) const;
    void drawPath(QPainter& painter, const Camera& camera) const;
    void drawTeleports(QPainter& painter, const Camera& camera) const;
    void drawTicks(QPainter& painter, const Camera& camera) const;
    void drawEvents(QPainter& painter, const Camera& camera) const;

    const Document* document_;
    const WalkPlayer* player_;
};

/// The body, apart from its walk so that no label hides it.
class WalkBodyLayer : public CanvasLayer {
public:
    explicit WalkBodyLayer(Document& document);

private:
    void draw(QPainter& painter, const Camera& camera) override;

    const WalkPlayer* player_;
};

} // namespace zonesmith
