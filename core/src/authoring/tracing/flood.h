#pragma once

#include <utility>
#include <vector>

namespace zonesmith {

/// Spreads from a cell across cells' sides. `claim(x, y)` takes a cell if it can, and refuses one that it has taken.
template <class Claim> void flood(int startX, int startY, int width, int height, Claim claim) {
    std::vector<std::pair<int, int>> front;
    std::vector<std::pair<int, int>> reached;
    const auto reach = [&](int x, int y) {
        if (x >= 0 && y >= 0 && x < width && y < height && claim(x, y)) {
            reached.emplace_back(x, y);
        }
    };
    reach(startX, startY);
    while (!reached.empty()) {
        front.swap(reached);
        reached.clear();
        for (const auto& [x, y] : front) {
            reach(x - 1, y);
            reach(x + 1, y);
            reach(x, y - 1);
            reach(x, y + 1);
        }
    }
}

[[nodiscard]] inline std::size_t cellNumber(int x, int y, int width) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
}

} // namespace zonesmith
