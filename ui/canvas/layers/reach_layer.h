#pragma once

#include "canvas_layer.h"
#include "preferences.h"
#include "spotlight.h"
#include "zonesmith/play/journey.h"

namespace zonesmith {

/// Of a round of a journey, or of what is in doubt.
[[nodiscard]] QColor colorOfRound(int round);

/// Where the player of the route in the spotlight can be, by the order in which flags open it.
class ReachLayer : public CanvasLayer {
public:
    ReachLayer(Document& document, const Preferences& preferences);

protected:
    void draw(QPainter& painter, const Camera& camera) override;
    /// Null when nothing is to be shown.
    [[nodiscard]] const play::Journey* journey() const;
    [[nodiscard]] std::span<const play::Patch> patches() const;

private:
    Document* document_;
    const Preferences* preferences_;
};

/// What its colours mean, above all else.
class ReachLegendLayer : public ReachLayer {
public:
    using ReachLayer::ReachLayer;

protected:
    void draw(QPainter& painter, const Camera& camera) override;
};

} // namespace zonesmith
