#pragma once

#include "zonesmith/project/borders.h"
#include "zonesmith/project/links.h"

namespace zonesmith {

/// Which levels lead to which others. One whose map has gone leads nowhere.
class Ways {
public:
    Ways(const Game& game, std::span<const Link> links, std::span<const Border> borders);

    [[nodiscard]] bool empty() const;
    [[nodiscard]] const std::vector<std::size_t>& from(std::size_t level) const { return next_[level]; }

    /// Marks the levels that can be reached and were not marked, and gives them, the nearest first.
    std::vector<std::size_t> spreadFrom(std::size_t level, std::vector<bool>& isReached) const;

    /// All levels. The first that no earlier one leads to is always in a part of the game that no other part leads to.
    [[nodiscard]] std::vector<std::size_t> sourcesFirst() const;

private:
    std::vector<std::vector<std::size_t>> next_;
};

} // namespace zonesmith
