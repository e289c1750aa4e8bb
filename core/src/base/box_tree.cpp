#include "zonesmith/base/box_tree.h"

namespace zonesmith {

BoxTree::BoxTree(std::vector<Item> items) : items_(std::move(items)) {
    if (items_.empty()) {
        return;
    }
    const auto sizeOf = [](const Item& item) { return std::max(item.box.width(), item.box.height()); };
    const auto median = items_.begin() + std::ssize(items_) / 2;
    std::ranges::nth_element(items_, median, {}, sizeOf);
    typicalSize_ = sizeOf(*median);
    addNode(items_);
}

Box BoxTree::addNode(std::span<Item> items) {
    constexpr std::size_t mostInLeaf = 6;
    const std::size_t place = nodes_.size();
    nodes_.emplace_back();
    Node node;
    if (items.size() <= mostInLeaf) {
        node.firstItem = static_cast<std::uint32_t>(items.data() - items_.data());
        node.itemCount = static_cast<std::uint32_t>(items.size());
        for (const Item& item : items) {
            node.box.include(item.box);
        }
    } else {
        Box centers;
        for (const Item& item : items) {
            centers.include(item.box.center());
        }
        const auto axis = centers.width() > centers.height() ? &Vec2::x : &Vec2::y;
        std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {},
                                 [&](const Item& item) { return item.box.min.*axis + item.box.max.*axis; });
        node.box = addNode(items.first(items.size() / 2));
        node.box.include(addNode(items.subspan(items.size() / 2)));
    }
    node.after = static_cast<std::uint32_t>(nodes_.size());
    nodes_[place] = node;
    return node.box;
}

} // namespace zonesmith
