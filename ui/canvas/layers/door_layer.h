#pragma once

#include "canvas_layer.h"
#include "door_signs.h"

namespace zonesmith {

class Document;

/// A sign on the screen. That of a selected item has a tag, which says where it leads or what leads to it.
struct DoorSymbol {
    QPointF at;
    DoorSign sign = DoorSign::Door;
    QString text;
    QRectF tag;
};

/// Those in view, thinned where they crowd, with broken doors first. Labels keep clear of them.
[[nodiscard]] std::vector<DoorSymbol> doorSymbolsIn(const QPainter& painter, const Camera& camera,
                                                    const Document& document);

/// The level's doors, and where doors arrive in it.
class DoorLayer : public CanvasLayer {
public:
    explicit DoorLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Document* document_;
};

} // namespace zonesmith
