#pragma once

#include "canvas_layer.h"
#include "document.h"

#include <map>

namespace zonesmith {

/// An arrow from each zone or marker to those that it refers to.
class ReferenceLayer : public CanvasLayer {
public:
    explicit ReferenceLayer(Document& document);

private:
    struct Arrow {
        ItemRef from;
        ItemRef to;
    };

    void draw(QPainter& painter, const Camera& camera) override;
    void followChange(const Change& change);
    void gatherAll();
    template <class Item> void followSwaps(const std::vector<Swap<Item>>& swaps);
    template <class Item> void gather(Slot slot, const Item& item);
    void resolve();

    Document* document_;
    std::map<ItemRef, std::vector<std::string>> targets_; ///< Only of those that have any.
    std::vector<Arrow> arrows_;                           ///< Between visible ones.
    bool isResolved_ = false;
};

} // namespace zonesmith
