#include "zonesmith/project/ways.h"

namespace zonesmith {

Ways::Ways(const Game& game, std::span<const Link> links, std::span<const Border> borders) : next_(game.levels.size()) {
    const auto join = [&](std::size_t from, std::size_t to) {
        if (from != to && !game.levels[from].hasLostMap && (next_[from].empty() || next_[from].back() != to)) {
            next_[from].push_back(to);
        }
    };
    for (const Link& link : links) {
        join(link.level, link.to ? link.to->level : link.level);
    }
    for (const Border& border : borders) {
        join(border.first, border.second);
        join(border.second, border.first);
    }
}

bool Ways::empty() const {
    return std::ranges::all_of(next_, [](const std::vector<std::size_t>& next) { return next.empty(); });
}

std::vector<std::size_t> Ways::spreadFrom(std::size_t level, std::vector<bool>& isReached) const {
    std::vector<std::size_t> found;
    const auto reach = [&](std::size_t one) {
        if (!isReached[one]) {
            isReached[one] = true;
            found.push_back(one);
        }
    };
    reach(level);
    for (std::size_t done = 0; done < found.size();) {
        std::ranges::for_each(next_[found[done++]], reach);
    }
    return found;
}

std::vector<std::size_t> Ways::sourcesFirst() const {
    // The reverse of the order in which a depth-first search is done with them.
    std::vector<std::size_t> finished;
    std::vector<bool> isSeen(next_.size());
    for (std::size_t root = 0; root < next_.size(); ++root) {
        std::vector<std::pair<std::size_t, std::size_t>> path;
        if (!isSeen[root]) {
            isSeen[root] = true;
            path.emplace_back(root, 0);
        }
        while (!path.empty()) {
            auto& [level, tried] = path.back();
            if (tried == next_[level].size()) {
                finished.push_back(level);
                path.pop_back();
            } else if (const std::size_t next = next_[level][tried++]; !isSeen[next]) {
                isSeen[next] = true;
                path.emplace_back(next, 0);
            }
        }
    }
    std::ranges::reverse(finished);
    return finished;
}

} // namespace zonesmith
