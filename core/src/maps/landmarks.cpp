#include "landmarks.h"

#include "zonesmith/base/box.h"
#include "zonesmith/maps/map.h"

#include <bit>

namespace zonesmith {
namespace {

std::uint64_t hashOfThree(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    const std::uint64_t sum = a * 0x9e3779b97f4a7c15 + b * 0xc2b2ae3d27d4eb4f + c * 0x165667b19e3779f9;
    return (sum ^ std::rotr(sum, 29)) * 0xbf58476d1ce4e5b9;
}

} // namespace

void LandmarkFinder::add(std::span<const std::uint32_t> cells, std::size_t columns, const PlaceOfCell& placeOf) {
    const std::size_t rows = columns == 0 ? 0 : cells.size() / columns;
    // Each cell's hash with its left and right neighbours. Beyond the edge, cells count as empty.
    const auto hashRow = [&](std::size_t row, std::vector<std::uint64_t>& hashes) {
        if (row >= rows) {
            std::ranges::fill(hashes, 0);
            return;
        }
        const std::span<const std::uint32_t> line = cells.subspan(row * columns, columns);
        for (std::size_t x = 0; x < columns; ++x) {
            hashes[x] = hashOfThree(x == 0 ? 0 : line[x - 1], line[x], x + 1 == columns ? 0 : line[x + 1]);
        }
    };
    std::vector<std::uint64_t> above(rows == 0 ? 0 : columns);
    std::vector<std::uint64_t> middle = above;
    std::vector<std::uint64_t> below = above;
    hashRow(0, below);
    for (std::size_t row = 0; row < rows; ++row) {
        above.swap(middle);
        middle.swap(below);
        hashRow(row + 1, below);
        for (std::size_t x = 0; x < columns; ++x) {
            const std::uint64_t hash = hashOfThree(above[x], middle[x], below[x]);
            if (hash <= highestKept_ && cells[row * columns + x] != 0 &&
                knownRepeats_[hash % knownRepeats_.size()] != hash) {
                note(hash, placeOf(static_cast<std::int64_t>(x), static_cast<std::int64_t>(row)));
            }
        }
    }
}

void LandmarkFinder::note(std::uint64_t hash, Vec2 at) {
    constexpr std::size_t mostKept = 512;
    Patch& patch = lowest_.try_emplace(hash, Patch{at}).first->second;
    if (patch.at != at) {
        patch.repeats = true;
        knownRepeats_[hash % knownRepeats_.size()] = hash;
    }
    if (lowest_.size() > mostKept) {
        lowest_.erase(std::prev(lowest_.end()));
        highestKept_ = lowest_.rbegin()->first;
    }
}

std::vector<Landmark> LandmarkFinder::landmarks() const {
    std::vector<Landmark> found;
    for (const auto& [hash, patch] : lowest_) {
        if (!patch.repeats && Box::around({}, maxCoordinate).contains(patch.at)) {
            found.push_back({idForMapObject(std::to_string(hash)).substr(0, 6), patch.at});
        }
    }
    return found;
}

} // namespace zonesmith
