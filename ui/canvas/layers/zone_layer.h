#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "picture_cache.h"

namespace zonesmith {

/// Every zone, in one cached picture, with less detail the smaller it shows.
class ZoneLayer : public CanvasLayer {
public:
    explicit ZoneLayer(Document& document);

private:
    void draw(QPainter& painter, const Camera& camera) override;
    void drawZones(QPainter& painter, const Camera& camera, const Box& area);
    void drawZone(QPainter& painter, const Camera& camera, Slot slot, bool selected);
    void followChange(const Change& change);
    void followSelection();
    const std::vector<Segment>& seamsOf(Slot slot);

    Document* document_;
    std::vector<Slot> selected_;
    std::unordered_map<Slot, std::vector<Segment>> seams_;
    PictureCache cache_;
};

} // namespace zonesmith
