#pragma once

#include "canvas_layer.h"
#include "document.h"

#include <map>

namespace zonesmith {

/// An arrow from each zone to those that it refers to.
class ReferenceLayer : public CanvasLayer {
public:
    explicit ReferenceLayer(Document& document);

private:
    struct Arrow {
        Slot from = 0;
        Slot to = 0;
    };

    void draw(QPainter& painter, const Camera& camera) override;
    void followChange(const Change& change);
    void gatherAll();
    void gather(Slot slot);
    void resolve();

    Document* document_;
    std::map<Slot, std::vector<std::string>> targets_; ///< Only of zones that have any.
    std::vector<Arrow> arrows_;                        ///< Between visible zones.
    bool isResolved_ = false;
};

} // namespace zonesmith
