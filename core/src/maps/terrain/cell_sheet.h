#pragma once

#include "zonesmith/maps/map_tiles.h"
#include "zonesmith/model/terrain_kind.h"

#include <unordered_map>

namespace zonesmith {

/// The terrain of all the tile layers whose cells lie alike. A cell holds only the number of its pattern, and outlines
/// are made when they are asked for, so that millions of cells cost one pass.
class CellSheet {
public:
    /// What one cell holds, from its anchor.
    struct Pattern {
        unsigned wholeKinds = 0; ///< A bit for each kind that fills it.
        std::array<Outlines, terrainKinds.size()> shapes = {};
    };

    explicit CellSheet(CellGeometry geometry);

    [[nodiscard]] const CellGeometry& geometry() const { return geometry_; }
    [[nodiscard]] Box bounds() const;

    [[nodiscard]] Pattern patternOf(TerrainKind kind, const Outlines* shapes) const;
    void add(const std::vector<Chunk>& chunks, const std::map<std::uint32_t, Pattern>& byGid);

    void addPiecesIn(const Box& area, TerrainKind kind, Outlines& pieces) const;
    [[nodiscard]] bool isAt(Vec2 point, TerrainKind kind) const;
    /// The area of all that keeps within its cell. The rest, which may overlap it, is added to `spilling`.
    [[nodiscard]] double areaWithinCells(TerrainKind kind, Outlines& spilling) const;
    /// The areas that `areaWithinCells` counts.
    void addKeptPiecesIn(const Box& area, TerrainKind kind, Outlines& pieces) const;
    [[nodiscard]] double cellsIn(const Box& area) const;

private:
    static constexpr std::int64_t pageSide = 64;
    /// Its row, then its column.
    using PageKey = std::pair<std::int64_t, std::int64_t>;
    using Page = std::vector<std::uint32_t>;

    [[nodiscard]] Page& pageAt(PageKey key);
    [[nodiscard]] std::uint32_t joined(std::uint32_t first, std::uint32_t second);
    [[nodiscard]] CellRange cellsReaching(const Box& area) const;
    /// Calls `visit(cells, numberAt)` for the part of each page that is in `range`.
    template <class Visit> void forEachPage(const CellRange& range, Visit visit) const;
    template <class Wanted>
    void addPieces(const Box& area, TerrainKind kind, Outlines& pieces, Wanted wantsShapesOf) const;
    [[nodiscard]] bool keepsWithinCell(const Outlines& shapes) const;

    CellGeometry geometry_;
    std::vector<Pattern> patterns_{1}; ///< The first is empty.
    std::unordered_map<std::uint64_t, std::uint32_t> joins_;
    std::map<PageKey, Page> pages_;
    Box reach_; ///< Holds any pattern.
    CellRange used_;
};

} // namespace zonesmith
