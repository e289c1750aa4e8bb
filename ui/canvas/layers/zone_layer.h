#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "picture_cache.h"

#include <unordered_map>

namespace zonesmith {

/// Every zone, in one cached picture.
class ZoneLayer : public CanvasLayer {
public:
    explicit ZoneLayer(Document& document);

private:
    void draw(QPainter& painter, const Camera& camera) override;
    void drawZones(QPainter& painter, const Camera& camera, const Box& area);
    void followChange(const Change& change);
    void followSelection();
    bool isFaulty(Slot slot);
    std::span<const Segment> seamsOf(Slot slot);

    Document* document_;
    std::vector<Slot> selected_;
    std::optional<std::string> undimmed_; ///< The one layer that the picture has in full, if the others are dimmed.
    Box art_;
    std::unordered_map<Slot, bool> faulty_; ///< Of zones that are not convex.
    std::unordered_map<Slot, std::vector<Segment>> seams_;
    Box awaitingSeams_; ///< Around the zones that were drawn without theirs during a drag.
    PictureCache cache_;
};

} // namespace zonesmith
