#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace zonesmith {

/// Numbers from 0, which are joined into groups.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0U); }

    /// The lowest number of its group.
    std::uint32_t leaderOf(std::uint32_t number) {
        while (leaders_[number] != number) {
            number = leaders_[number] = leaders_[leaders_[number]];
        }
        return number;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        const auto [low, high] = std::minmax({leaderOf(a), leaderOf(b)});
        leaders_[high] = low;
    }

    /// For each number its group, counted from 0 in the order of their leaders.
    [[nodiscard]] std::vector<std::uint32_t> groups() {
        std::vector<std::uint32_t> groups(leaders_.size());
        for (std::uint32_t number = 0, count = 0; number < leaders_.size(); ++number) {
            groups[number] = leaderOf(number) == number ? count++ : groups[leaderOf(number)];
        }
        return groups;
    }

private:
    std::vector<std::uint32_t> leaders_;
};

} // namespace zonesmith
