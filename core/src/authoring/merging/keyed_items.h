#pragma once

#include "zonesmith/authoring/merging/entries.h"
#include "zonesmith/model/collection.h"

namespace zonesmith::merging {

/// Zones or probes under keys that are the same in every version of a level, even where ids repeat.
template <class Item> class KeyedItems {
public:
    using Pointer = std::shared_ptr<const Item>;

    KeyedItems() = default;

    /// Among items with one id, those that are as in `earlier` keep their keys, and the rest pair up in order.
    KeyedItems(const Collection<Item>& items, const KeyedItems& earlier) {
        const std::vector<Slot> used = items.usedSlots();
        keys_.resize(used.size());
        items_.reserve(used.size());
        const auto claim = [&](std::size_t index, std::string key) {
            if (items_.try_emplace(key, items.share(used[index])).second) {
                keys_[index] = std::move(key);
            }
        };
        for (std::size_t index = 0; index < used.size(); ++index) {
            const Item& item = items[used[index]];
            for (std::size_t copy = 0; copy < mostCompared && keys_[index].empty(); ++copy) {
                const Pointer before = earlier[keyOf(item, copy)];
                if (!before) {
                    break;
                }
                if (*before == item) {
                    claim(index, keyOf(item, copy));
                }
            }
        }
        std::unordered_map<std::string, std::size_t> nextCopy;
        for (std::size_t index = 0; index < used.size(); ++index) {
            const Item& item = items[used[index]];
            while (keys_[index].empty()) {
                claim(index, keyOf(item, nextCopy[item.id]++));
            }
        }
    }

    /// In file order.
    [[nodiscard]] const Keys& keys() const { return keys_; }

    /// Null if this version has none.
    [[nodiscard]] Pointer operator[](const std::string& key) const {
        const auto found = items_.find(key);
        return found == items_.end() ? nullptr : found->second;
    }

private:
    /// Keeps a level whose zones all have one id from taking quadratic time.
    static constexpr std::size_t mostCompared = 100;

    static std::string keyOf(const Item& item, std::size_t copy) { return std::to_string(copy) + ':' + item.id; }

    Keys keys_;
    std::unordered_map<std::string, Pointer> items_;
};

template <class Item> [[nodiscard]] bool areAlike(const std::shared_ptr<Item>& a, const std::shared_ptr<Item>& b) {
    return a && b ? *a == *b : a == b;
}

} // namespace zonesmith::merging
