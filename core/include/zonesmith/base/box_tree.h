#pragma once

#include "zonesmith/base/box.h"

#include <cstdint>
#include <span>
#include <vector>

namespace zonesmith {

/// Numbered boxes that never change, in one flat tree. A search allocates nothing.
class BoxTree {
public:
    struct Item {
        Box box;
        std::uint32_t number = 0;
    };

    explicit BoxTree(std::vector<Item> items);

    /// Around every box.
    [[nodiscard]] Box extent() const { return nodes_.empty() ? Box{} : nodes_.front().box; }
    /// The median of the boxes' longer sides.
    [[nodiscard]] double typicalSize() const { return typicalSize_; }
    [[nodiscard]] std::size_t bytes() const {
        return items_.capacity() * sizeof(Item) + nodes_.capacity() * sizeof(Node);
    }

    /// Calls `visit(item)`, in no useful order, where `meets(box)`. That must hold for any box around one that it
    /// holds for.
    template <class Meets, class Visit> void search(Meets meets, Visit visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!meets(node.box)) {
                at = node.after;
                continue;
            }
            for (const Item& item : std::span(items_).subspan(node.firstItem, node.itemCount)) {
                if (meets(item.box)) {
                    visit(item);
                }
            }
            ++at;
        }
    }

private:
    /// Its children follow it directly.
    struct Node {
        Box box;
        std::uint32_t after = 0; ///< The first node that is not below this one.
        std::uint32_t firstItem = 0;
        std::uint32_t itemCount = 0; ///< 0 unless it is a leaf.
    };

    Box addNode(std::span<Item> items);

    std::vector<Item> items_;
    std::vector<Node> nodes_;
    double typicalSize_ = 0;
};

/// All that a moving circle passes over, as a test of boxes that errs only towards yes.
class Corridor {
public:
    Corridor(const Segment& path, double radius)
        : bounds_(Box::spanning(path.from, path.to).grown(radius)), from_(path.from), along_(path.to - path.from),
          radius_(radius + 1e-12 * (maxCoordinate + std::abs(from_.x) + std::abs(from_.y))) {}

    [[nodiscard]] bool mayMeet(const Box& box) const {
        return bounds_.intersects(box) &&
               std::abs(cross(along_, box.center() - from_)) <=
                   std::abs(along_.x) * (box.height() / 2 + radius_) + std::abs(along_.y) * (box.width() / 2 + radius_);
    }

private:
    Box bounds_;
    Vec2 from_;
    Vec2 along_;
    double radius_; ///< With room for rounding.
};

} // namespace zonesmith
