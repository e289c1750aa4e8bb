#include "pieces.h"

namespace zonesmith {
namespace {

/// Works across the ring from `start`, closing each slice with the shortest seam on offer.
std::vector<Ring> slicesFrom(const Ring& ring, std::size_t start, std::size_t sliceCount) {
    const auto at = [&](std::size_t i) { return ring[(start + i) % ring.size()]; };
    std::vector<Ring> slices;
    std::size_t low = 0;
    std::size_t high = ring.size() - 1;
    for (std::size_t left = sliceCount; left > 0; --left) {
        // Sharing the vertices evenly leaves no sliver for last.
        const std::size_t taken = (high - low - 1 + left - 1) / left;
        const auto seam = [&](std::size_t ahead) { return distance(at(low + ahead), at(high - (taken - ahead))); };
        std::size_t best = taken / 2;
        for (std::size_t ahead = 0; ahead <= taken; ++ahead) {
            best = seam(ahead) < seam(best) ? ahead : best;
        }
        Ring& slice = slices.emplace_back();
        for (std::size_t i = low; i <= low + best; ++i) {
            slice.push_back(at(i));
        }
        low += best;
        for (std::size_t i = high - (taken - best); i <= high; ++i) {
            slice.push_back(at(i));
        }
        high -= taken - best;
    }
    return slices;
}

} // namespace

std::vector<Ring> sliceConvex(const Ring& ring, std::size_t maxCorners) {
    if (ring.size() <= maxCorners) {
        return {ring};
    }
    constexpr std::size_t mostStarts = 32;
    const std::size_t sliceCount = (ring.size() - 3) / (maxCorners - 2) + 1;
    const std::size_t starts = std::min(ring.size(), mostStarts);
    std::vector<Ring> best;
    double leastCost = 0;
    for (std::size_t i = 0; i < starts; ++i) {
        std::vector<Ring> slices = slicesFrom(ring, i * ring.size() / starts, sliceCount);
        double cost = 0;
        for (const Ring& slice : slices) {
            cost += thinness(slice);
        }
        if (best.empty() || cost < leastCost) {
            best = std::move(slices);
            leastCost = cost;
        }
    }
    return best;
}

} // namespace zonesmith
