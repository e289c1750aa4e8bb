#include "guessing.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/terrain.h"

#include <set>

namespace zonesmith::guessing {
namespace {

/// A candidate for the walls, seen at a grid of points over one of the map's areas.
class Survey {
public:
    Survey(const Terrain& terrain, const Shape& area, Vec2 tile) : box_(boundsOf(area)) {
        constexpr double mostAcross = 160;
        const Vec2 half{std::min(tile.x, box_.width()) / 2, std::min(tile.y, box_.height()) / 2};
        columns_ = static_cast<int>(std::clamp(std::round(box_.width() / tile.x), 2.0, mostAcross));
        rows_ = static_cast<int>(std::clamp(std::round(box_.height() / tile.y), 2.0, mostAcross));
        first_ = box_.min + half;
        step_ = {std::max(box_.width() - 2 * half.x, 1.0) / (columns_ - 1),
                 std::max(box_.height() - 2 * half.y, 1.0) / (rows_ - 1)};
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const Vec2 point = first_ + Vec2{column * step_.x, row * step_.y};
                const Cell inside = terrain.isAt(point, TerrainKind::Solid) ? Cell::Wall : Cell::Free;
                cells_.push_back(locate(area, point) == Location::Inside ? inside : Cell::Outside);
            }
        }
    }

    /// From 0, for a layer that can't be the walls, to 1 and beyond.
    [[nodiscard]] double score(std::span<const Vec2> standing) const {
        const double walls = static_cast<double>(std::ranges::count(cells_, Cell::Wall));
        const double free = static_cast<double>(std::ranges::count(cells_, Cell::Free));
        double things = 0;
        double buried = 0;
        double carried = 0;
        for (const Vec2 point : standing) {
            if (box_.contains(point)) {
                const int column = static_cast<int>(std::lround((point.x - first_.x) / step_.x));
                const int row = static_cast<int>(std::lround((point.y - first_.y) / step_.y));
                ++things;
                buried += at(column, row) == Cell::Wall ? 1 : 0;
                carried += at(column, row) == Cell::Free && at(column, row + 1) == Cell::Wall ? 1 : 0;
            }
        }
        // A floor covers nearly all, or lies under what stands in the map.
        if (walls == 0 || free < 0.15 * (walls + free) || buried > 0.34 * things) {
            return 0;
        }
        const auto [rim, foot] = walledShares();
        return std::max(rim, 0.8 * foot) + (things > 0 ? 0.5 * carried / things : 0);
    }

private:
    enum class Cell : std::uint8_t { Outside, Free, Wall };

    [[nodiscard]] Cell at(int column, int row) const {
        const bool isIn = column >= 0 && row >= 0 && column < columns_ && row < rows_;
        return isIn ? cells_[static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
                             static_cast<std::size_t>(column)]
                    : Cell::Outside;
    }

    /// Of the free cells: how many have a wall in all four directions, and how many have one below.
    [[nodiscard]] std::pair<double, double> walledShares() const {
        std::vector<int> top(static_cast<std::size_t>(columns_), rows_);
        std::vector<int> bottom(static_cast<std::size_t>(columns_), -1);
        std::vector<int> left(static_cast<std::size_t>(rows_), columns_);
        std::vector<int> right(static_cast<std::size_t>(rows_), -1);
        const auto forEach = [&](Cell wanted, auto visit) {
            for (int row = 0; row < rows_; ++row) {
                for (int column = 0; column < columns_; ++column) {
                    if (at(column, row) == wanted) {
                        visit(column, row, static_cast<std::size_t>(column), static_cast<std::size_t>(row));
                    }
                }
            }
        };
        forEach(Cell::Wall, [&](int column, int row, std::size_t x, std::size_t y) {
            top[x] = std::min(top[x], row);
            bottom[x] = row;
            left[y] = std::min(left[y], column);
            right[y] = column;
        });
        double free = 0;
        double enclosed = 0;
        double floored = 0;
        forEach(Cell::Free, [&](int column, int row, std::size_t x, std::size_t y) {
            ++free;
            enclosed += top[x] < row && row < bottom[x] && left[y] < column && column < right[y] ? 1 : 0;
            floored += row < bottom[x] ? 1 : 0;
        });
        const double joined = joinedShare();
        return {joined * enclosed / free, joined * floored / free};
    }

    /// Walls run on from cell to cell, and scattered flowers do not.
    [[nodiscard]] double joinedShare() const {
        double walls = 0;
        double joined = 0;
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                if (at(column, row) == Cell::Wall) {
                    const std::array around{at(column - 1, row), at(column + 1, row), at(column, row - 1),
                                            at(column, row + 1)};
                    ++walls;
                    joined += std::ranges::count(around, Cell::Wall) >= 2 ? 1 : 0;
                }
            }
        }
        return joined / walls;
    }

    Box box_;
    int columns_ = 0;
    int rows_ = 0;
    Vec2 first_;
    Vec2 step_;
    std::vector<Cell> cells_;
};

struct Candidate {
    MapRules rules;
    double bonus = 0;
};

std::vector<Candidate> candidatesIn(const Map& map) {
    std::vector<Candidate> candidates;
    std::set<std::pair<std::string, int>> seen;
    const bool hasGrids = std::ranges::any_of(map.tileLayers, &TileLayer::isIntGrid);
    for (const TileLayer& layer : map.tileLayers) {
        const Words words(layer.name);
        if (layer.tiles.empty() || layer.isIntGrid != hasGrids || words.say(Meaning::Decoration) ||
            words.deny(Meaning::Collision)) {
            continue;
        }
        // A layer that nobody sees, and an IntGrid, are there for the game's sake.
        const double bonus = (layer.isIntGrid || !layer.visible ? 0.35 : 0) + (words.say(Meaning::Ground) ? 0.1 : 0);
        const Match whole{.layer = patternFor(layer.name)};
        if (seen.emplace(layer.name, -1).second) {
            candidates.push_back({{.tiles = {{.match = whole, .terrain = TerrainKind::Solid}}}, bonus});
        }
        for (const auto& [gid, tile] : layer.tiles) {
            if (layer.isIntGrid && !Words(tile.type).say(Meaning::Open) && seen.emplace(layer.name, tile.id).second) {
                candidates.push_back(
                    {{.tiles = {{whole, std::pair(tile.id, tile.id), TerrainKind::Solid}}}, bonus - 0.1});
            }
        }
    }
    constexpr std::size_t fewestWalls = 4;
    for (const MapLayer& layer : map.layers) {
        const auto isBareShape = [](const MapThing& thing) {
            return thing.form != ObjectForm::Sprite && thing.form != ObjectForm::Point && thing.zone.name.empty() &&
                   thing.zone.type.empty() && thing.zone.properties.empty();
        };
        if (layer.things.size() >= fewestWalls && !Words(layer.name).saysAnything() &&
            std::ranges::all_of(layer.things, isBareShape)) {
            candidates.push_back(
                {{.objects = {{.match = {.layer = patternFor(layer.name)}, .role = Role::Solid}}}, 0.2});
        }
    }
    return candidates;
}

} // namespace

void guessEnclosure(const Map& map, MapRules& rules) {
    if (map.areasByFloor.empty()) {
        return;
    }
    const auto& [floor, areas] =
        *std::ranges::max_element(map.areasByFloor, {}, [](const auto& entry) { return entry.second.size(); });
    const Shape& largest = *std::ranges::max_element(areas, {}, [](const Shape& area) { return areaOf(area); });
    std::vector<Vec2> standing;
    for (const MapLayer& layer : map.layers) {
        for (const MapThing& thing : layer.things) {
            if (thing.form == ObjectForm::Point || thing.form == ObjectForm::Sprite) {
                // A point is often at the feet.
                standing.push_back(boundsOf(thing.zone.shape).center() - Vec2{0, 1});
            }
        }
    }
    constexpr std::size_t mostCandidates = 64;
    std::vector<Candidate> candidates = candidatesIn(map);
    candidates.resize(std::min(candidates.size(), mostCandidates));
    double bestScore = 0.5;
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates) {
        const double score = Survey(Terrain(map, candidate.rules, floor), largest, map.tileSize).score(standing);
        if (score > 0 && score + candidate.bonus > bestScore) {
            bestScore = score + candidate.bonus;
            best = &candidate;
        }
    }
    if (best) {
        rules.tiles.insert(rules.tiles.begin(), best->rules.tiles.begin(), best->rules.tiles.end());
        rules.objects.insert(rules.objects.begin(), best->rules.objects.begin(), best->rules.objects.end());
    }
}

} // namespace zonesmith::guessing
