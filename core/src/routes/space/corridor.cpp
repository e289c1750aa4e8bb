// Which cells a short way goes through.

#include "tile.h"
#include "zonesmith/base/progress.h"

#include <queue>
#include <stdexcept>

namespace zonesmith::space {
namespace {

/// A* over numbered things, each of which is reached at one point.
class Trails {
public:
    Trails(std::size_t count, std::uint32_t first, Vec2 from, Vec2 to) : arrivals_(count), to_(to) {
        arrivals_[first] = {from, 0, first};
        open_.emplace(0, first);
    }

    [[nodiscard]] Vec2 pointOf(std::uint32_t number) const { return arrivals_[number].at; }
    [[nodiscard]] bool isSettled(std::uint32_t number) const { return arrivals_[number].isSettled; }

    void offer(std::uint32_t from, std::uint32_t to, Vec2 at) {
        const double travelled = arrivals_[from].travelled + distance(arrivals_[from].at, at);
        if (Arrival& next = arrivals_[to]; !next.isSettled && travelled < next.travelled) {
            next = {at, travelled, from};
            open_.emplace(travelled + distance(at, to_), to);
        }
    }

    /// From `last` back to the first. `expand` makes the offers of one number.
    template <class Expand> std::vector<std::uint32_t> backFrom(std::uint32_t last, Expand expand) {
        for (std::size_t steps = 0; !open_.empty(); ++steps) {
            std::uint32_t number = open_.top().second;
            open_.pop();
            if (number == last) {
                std::vector trail{last};
                while (arrivals_[number].from != number) {
                    trail.push_back(number = arrivals_[number].from);
                }
                return trail;
            }
            if (steps % 4096 == 0) {
                stopIfCancelled();
            }
            if (!std::exchange(arrivals_[number].isSettled, true)) {
                expand(number);
            }
        }
        throw std::runtime_error("no path was found through the open space");
    }

private:
    struct Arrival {
        Vec2 at;
        double travelled = std::numeric_limits<double>::infinity();
        std::uint32_t from = 0;
        bool isSettled = false;
    };
    using Entry = std::pair<double, std::uint32_t>;

    std::vector<Arrival> arrivals_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    Vec2 to_;
};

} // namespace

std::vector<bool> FreeSpace::partsOnTheWay(const Location& from, const Location& to) const {
    std::vector<bool> isOnTheWay(regions_.size());
    // Among few cells, the best way is worth a search through them all.
    if (constexpr std::size_t fewCells = 20'000; cellCount_ <= fewCells) {
        std::transform(regions_.begin(), regions_.end(), isOnTheWay.begin(),
                       [&](Region one) { return one == regionOf(from.cell); });
        return isOnTheWay;
    }
    std::vector<std::vector<std::pair<CellRef, CellRef>>> exits(regions_.size());
    for (const auto& [a, b] : bridges_) {
        if (regionOf(a) == regionOf(from.cell) && regionOf(b) == regionOf(a)) {
            exits[partOf(a)].emplace_back(a, b);
            exits[partOf(b)].emplace_back(b, a);
        }
    }
    Trails trails(regions_.size(), partOf(from.cell), from.at, to.at);
    const auto expand = [&](std::uint32_t part) {
        for (const auto& [own, other] : exits[part]) {
            trails.offer(part, partOf(other), nearestOn(sideBetween(own, other), trails.pointOf(part)));
        }
    };
    for (const std::uint32_t part : trails.backFrom(partOf(to.cell), expand)) {
        isOnTheWay[part] = true;
    }
    return isOnTheWay;
}

std::vector<CellRef> FreeSpace::corridor(const Location& from, const Location& to) const {
    const std::vector<bool> isOnTheWay = partsOnTheWay(from, to);
    // Only the cells of tiles on the way get numbers.
    std::vector<std::uint32_t> firstNumbers{0};
    for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile) {
        const auto end = isOnTheWay.begin() + firstParts_[tile + 1];
        const bool isUsed = std::find(isOnTheWay.begin() + firstParts_[tile], end, true) != end;
        firstNumbers.push_back(firstNumbers.back() +
                               (isUsed ? static_cast<std::uint32_t>(tiles_[tile]->cells.size()) : 0));
    }
    const auto numberOf = [&](CellRef cell) { return firstNumbers[cell.tile] + cell.cell; };
    std::uint32_t tile = from.cell.tile;
    const auto cellOf = [&](std::uint32_t number) {
        if (number < firstNumbers[tile] || number >= firstNumbers[tile + 1]) {
            tile =
                static_cast<std::uint32_t>(std::ranges::upper_bound(firstNumbers, number) - firstNumbers.begin() - 1);
        }
        return CellRef{tile, number - firstNumbers[tile]};
    };

    Trails trails(firstNumbers.back(), numberOf(from.cell), from.at, to.at);
    std::vector<CellRef> neighbours;
    const std::vector<std::uint32_t> trail = trails.backFrom(numberOf(to.cell), [&](std::uint32_t number) {
        const CellRef cell = cellOf(number);
        listNeighbours(cell, neighbours);
        for (const CellRef other : neighbours) {
            if (isOnTheWay[partOf(other)] && !trails.isSettled(numberOf(other))) {
                trails.offer(number, numberOf(other), nearestOn(sideBetween(cell, other), trails.pointOf(number)));
            }
        }
    });
    std::vector<CellRef> cells(trail.size());
    std::transform(trail.rbegin(), trail.rend(), cells.begin(), cellOf);
    return cells;
}

} // namespace zonesmith::space
