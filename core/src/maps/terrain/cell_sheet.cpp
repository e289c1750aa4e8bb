#include "cell_sheet.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/tracing/cell_outlines.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith {
namespace {

constexpr unsigned bitOf(TerrainKind kind) { return 1U << static_cast<unsigned>(kind); }
constexpr std::size_t slotOfKind(TerrainKind kind) { return static_cast<std::size_t>(kind); }

/// Rounds down, for negative cells too.
constexpr std::int64_t pageOf(std::int64_t cell) { return cell >> 6; }

/// Most cells hold a small number, and a table is quicker than any search.
class NumbersByGid {
public:
    void set(std::uint32_t gid, std::uint32_t number) {
        if (gid < tabled) {
            table_.resize(std::max<std::size_t>(table_.size(), gid + 1));
            table_[gid] = number;
        } else {
            rest_[gid] = number;
        }
    }

    [[nodiscard]] std::uint32_t operator[](std::uint32_t gid) const {
        if (gid < table_.size()) {
            return table_[gid];
        }
        const auto found = gid < tabled ? rest_.end() : rest_.find(gid);
        return found == rest_.end() ? 0 : found->second;
    }

private:
    static constexpr std::uint32_t tabled = 1U << 18U;
    std::vector<std::uint32_t> table_{0};
    std::unordered_map<std::uint32_t, std::uint32_t> rest_;
};

} // namespace

CellSheet::CellSheet(CellGeometry geometry) : geometry_(std::move(geometry)), reach_(boundsOf(geometry_.outline)) {
    static_assert(pageOf(pageSide) == 1 && pageOf(pageSide - 1) == 0);
}

Box CellSheet::bounds() const {
    if (pages_.empty()) {
        return {};
    }
    const Box anchors = geometry_.anchorBounds(used_);
    return {anchors.min + reach_.min, anchors.max + reach_.max};
}

CellSheet::Pattern CellSheet::patternOf(TerrainKind kind, const Outlines* shapes) const {
    Pattern pattern;
    const auto isCell = [&](const Shape& area) {
        return area.holes.empty() && std::ranges::is_permutation(area.outline, geometry_.outline);
    };
    if (!shapes || (keepsWithinCell(*shapes) && std::ranges::any_of(shapes->areas, isCell))) {
        pattern.wholeKinds = bitOf(kind);
    } else {
        pattern.shapes[slotOfKind(kind)] = *shapes;
    }
    return pattern;
}

bool CellSheet::keepsWithinCell(const Outlines& shapes) const {
    const auto isWithin = [&](const Ring& points) {
        return std::ranges::all_of(
            points, [&](Vec2 point) { return locateInRing(geometry_.outline, point) != Location::Outside; });
    };
    return std::ranges::all_of(shapes.areas, isWithin, &Shape::outline) && std::ranges::all_of(shapes.lines, isWithin);
}

CellSheet::Page& CellSheet::pageAt(PageKey key) {
    constexpr std::size_t mostPages = 32'768;
    const auto [entry, isNew] = pages_.try_emplace(key);
    if (isNew) {
        if (pages_.size() > mostPages) {
            throw std::runtime_error("the map's terrain is spread over more than 134,000,000 cells");
        }
        entry->second.resize(pageSide * pageSide);
    }
    return entry->second;
}

std::uint32_t CellSheet::joined(std::uint32_t first, std::uint32_t second) {
    const auto [entry, isNew] =
        joins_.try_emplace(std::uint64_t{first} << 32U | second, static_cast<std::uint32_t>(patterns_.size()));
    if (isNew) {
        Pattern both = patterns_[first];
        both.wholeKinds |= patterns_[second].wholeKinds;
        for (const TerrainKind kind : terrainKinds) {
            both.shapes[slotOfKind(kind)].add(patterns_[second].shapes[slotOfKind(kind)]);
        }
        patterns_.push_back(std::move(both));
    }
    return entry->second;
}

void CellSheet::add(const std::vector<Chunk>& chunks, const std::map<std::uint32_t, Pattern>& byGid) {
    NumbersByGid numbers;
    std::map<unsigned, std::uint32_t> plain; // Tiles that fill their cells share a pattern.
    for (const auto& [gid, pattern] : byGid) {
        const auto next = static_cast<std::uint32_t>(patterns_.size());
        const std::uint32_t number =
            pattern.wholeKinds != 0 ? plain.try_emplace(pattern.wholeKinds, next).first->second : next;
        numbers.set(gid, number);
        if (number == next) {
            patterns_.push_back(pattern);
        }
        for (const Outlines& shapes : pattern.shapes) {
            reach_.include(shapes.bounds());
        }
    }
    for (const auto& [cells, gids] : chunks) {
        const bool wasEmpty = pages_.empty();
        for (std::int64_t row = cells.top; row < cells.bottom; ++row) {
            reportProgress(static_cast<std::size_t>(row - cells.top),
                           static_cast<std::size_t>(cells.bottom - cells.top));
            for (std::int64_t column = cells.left; column < cells.right;) {
                const std::int64_t end = std::min(cells.right, (pageOf(column) + 1) * pageSide);
                const auto run = std::span(gids).subspan(
                    static_cast<std::size_t>((row - cells.top) * (cells.right - cells.left) + column - cells.left),
                    static_cast<std::size_t>(end - column));
                if (std::ranges::any_of(run, [&](std::uint32_t gid) { return numbers[gid] != 0; })) {
                    std::uint32_t* held = pageAt({pageOf(row), pageOf(column)}).data() +
                                          (row & (pageSide - 1)) * pageSide + (column & (pageSide - 1));
                    for (const std::uint32_t gid : run) {
                        const std::uint32_t number = numbers[gid];
                        *held = *held == 0 || number == 0 ? *held | number : joined(*held, number);
                        ++held;
                    }
                }
                column = end;
            }
        }
        const CellRange& before = wasEmpty ? cells : used_;
        used_ = {std::min(before.left, cells.left), std::min(before.top, cells.top),
                 std::max(before.right, cells.right), std::max(before.bottom, cells.bottom)};
    }
}

CellRange CellSheet::cellsReaching(const Box& area) const {
    const CellRange near = geometry_.cellsAnchoredIn({area.min - reach_.max, area.max - reach_.min});
    return {std::max(near.left, used_.left), std::max(near.top, used_.top), std::min(near.right, used_.right),
            std::min(near.bottom, used_.bottom)};
}

template <class Visit> void CellSheet::forEachPage(const CellRange& range, Visit visit) const {
    if (range.left >= range.right || range.top >= range.bottom) {
        return;
    }
    const std::int64_t first = pageOf(range.left);
    for (auto page = pages_.lower_bound({pageOf(range.top), first});
         page != pages_.end() && page->first.first <= pageOf(range.bottom - 1);) {
        const auto [row, column] = page->first;
        if (column < first || column > pageOf(range.right - 1)) {
            page = pages_.lower_bound({column < first ? row : row + 1, first});
            continue;
        }
        const CellRange cells{std::max(range.left, column * pageSide), std::max(range.top, row * pageSide),
                              std::min(range.right, (column + 1) * pageSide),
                              std::min(range.bottom, (row + 1) * pageSide)};
        visit(cells, [held = page->second.data()](std::int64_t x, std::int64_t y) {
            return held[(y & (pageSide - 1)) * pageSide + (x & (pageSide - 1))];
        });
        ++page;
    }
}

template <class Wanted>
void CellSheet::addPieces(const Box& area, TerrainKind kind, Outlines& pieces, Wanted wantsShapesOf) const {
    const bool isLattice = geometry_.stagger == Vec2{};
    const Outlines oneCell{{Shape::polygon(geometry_.outline)}};
    std::vector<std::uint8_t> mask;
    forEachPage(cellsReaching(area), [&](const CellRange& cells, auto numberAt) {
        stopIfCancelled();
        mask.clear();
        for (std::int64_t row = cells.top; row < cells.bottom; ++row) {
            for (std::int64_t column = cells.left; column < cells.right; ++column) {
                const std::uint32_t number = numberAt(column, row);
                const Pattern& pattern = patterns_[number];
                const bool isWhole = (pattern.wholeKinds & bitOf(kind)) != 0;
                mask.push_back(isWhole && isLattice ? 1 : 0);
                if (isWhole && !isLattice) {
                    pieces.add(oneCell, geometry_.anchorOf(column, row));
                }
                if (!pattern.shapes[slotOfKind(kind)].empty() && wantsShapesOf(number)) {
                    pieces.add(pattern.shapes[slotOfKind(kind)], geometry_.anchorOf(column, row));
                }
            }
        }
        const Vec2 corner = geometry_.origin + geometry_.outline.front();
        const Vec2 first{static_cast<double>(cells.left), static_cast<double>(cells.top)};
        for (Shape& shape : outlinesOfCells(mask, static_cast<int>(cells.right - cells.left),
                                            static_cast<int>(cells.bottom - cells.top))) {
            for (std::size_t r = 0; r < shape.ringCount(); ++r) {
                for (Vec2& vertex : shape.ring(r)) {
                    vertex = corner + geometry_.across * (first.x + vertex.x) + geometry_.down * (first.y + vertex.y);
                }
            }
            pieces.areas.push_back(std::move(shape));
        }
    });
}

void CellSheet::addPiecesIn(const Box& area, TerrainKind kind, Outlines& pieces) const {
    addPieces(area, kind, pieces, [](std::uint32_t) { return true; });
}

void CellSheet::addKeptPiecesIn(const Box& area, TerrainKind kind, Outlines& pieces) const {
    addPieces(area, kind, pieces,
              [&](std::uint32_t number) { return keepsWithinCell(patterns_[number].shapes[slotOfKind(kind)]); });
}

bool CellSheet::isAt(Vec2 point, TerrainKind kind) const {
    bool isFound = false;
    forEachPage(cellsReaching({point, point}), [&](const CellRange& cells, auto numberAt) {
        for (std::int64_t row = cells.top; row < cells.bottom; ++row) {
            for (std::int64_t column = cells.left; column < cells.right && !isFound; ++column) {
                const Pattern& pattern = patterns_[numberAt(column, row)];
                const Vec2 local = point - geometry_.anchorOf(column, row);
                isFound = ((pattern.wholeKinds & bitOf(kind)) != 0 &&
                           locateInRing(geometry_.outline, local) != Location::Outside) ||
                          std::ranges::any_of(pattern.shapes[slotOfKind(kind)].areas,
                                              [&](const Shape& shape) { return contains(shape, local); });
            }
        }
    });
    return isFound;
}

double CellSheet::areaWithinCells(TerrainKind kind, Outlines& spilling) const {
    std::vector<std::size_t> uses(patterns_.size());
    for (const auto& [key, page] : pages_) {
        for (const std::uint32_t number : page) {
            ++uses[number];
        }
    }
    double area = 0;
    std::vector<bool> spills(patterns_.size());
    for (std::size_t number = 0; number < patterns_.size(); ++number) {
        const Outlines& shapes = patterns_[number].shapes[slotOfKind(kind)];
        spills[number] = uses[number] > 0 && !keepsWithinCell(shapes);
        if ((patterns_[number].wholeKinds & bitOf(kind)) != 0) {
            area += std::abs(signedArea(geometry_.outline)) * static_cast<double>(uses[number]);
        } else if (uses[number] > 0 && !shapes.areas.empty() && !spills[number]) {
            area += shaping::unionOfAreas(shapes.areas).size() * static_cast<double>(uses[number]);
        }
    }
    forEachPage(std::ranges::count(spills, true) > 0 ? used_ : CellRange(), [&](const CellRange& cells, auto numberAt) {
        for (std::int64_t row = cells.top; row < cells.bottom; ++row) {
            for (std::int64_t column = cells.left; column < cells.right; ++column) {
                if (const std::uint32_t number = numberAt(column, row); spills[number]) {
                    spilling.add(patterns_[number].shapes[slotOfKind(kind)], geometry_.anchorOf(column, row));
                }
            }
        }
    });
    return area;
}

double CellSheet::cellsIn(const Box& area) const {
    double count = 0;
    forEachPage(cellsReaching(area), [&](const CellRange& cells, auto) {
        count += static_cast<double>((cells.right - cells.left) * (cells.bottom - cells.top));
    });
    return count;
}

} // namespace zonesmith
