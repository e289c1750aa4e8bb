#pragma once

#include "leaves.h"
#include "zonesmith/runtime/zone_set.h"

namespace zonesmith {

/// Cuts zones into convex pieces. Leaves answer most points. For the others, grids name the few pieces near the point,
/// each piece's sieve decides nearly always, and the exact test decides the rest.
class PointIndex {
public:
    struct Source {
        const Shape* shape = nullptr; ///< Usable. It must outlive the index.
        std::uint32_t zone = 0;
        bool isConvex = false;
    };

    /// Zones come by ascending number.
    PointIndex(std::span<const Source> sources, Method method, VectorCode code);
    PointIndex(const PointIndex&) = delete;
    PointIndex& operator=(const PointIndex&) = delete;

    // As ZoneSet's.
    std::size_t query(Vec2 point, std::span<std::uint32_t> found) const {
        return searches_.one(*this, point.x, point.y, found);
    }
    std::size_t queryBatch(std::span<const Vec2> points, std::span<std::uint32_t> found,
                           std::span<std::uint32_t> starts) const {
        return searches_.many(*this, points, found, starts);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    template <class Depth> friend class PointSearch;

    template <class Depth> friend class LeafSearch;

    friend class SparseSearch;

    using Piece = point_index::Piece;

    struct Searches {
        std::size_t (*one)(const PointIndex&, double, double, std::span<std::uint32_t>);
        std::size_t (*many)(const PointIndex&, std::span<const Vec2>, std::span<std::uint32_t>,
                            std::span<std::uint32_t>);
    };

    template <template <class> class Search> [[nodiscard]] static Searches searchesIn(VectorCode code);
    void chooseSearches(VectorCode code);

    void addZone(const Source& source, std::vector<point_index::Footprint>& footprints);
    [[nodiscard]] bool holdsExactly(std::uint32_t piece, Vec2 point) const;

    Searches searches_{};
    point_index::Leaves leaves_;
    Searches byLeaves_{};
    Searches byGrids_{};
    Vec2 middle_; ///< Grids and sieves measure from here, where floats are finest.
    point_index::Grids grids_;
    std::vector<point_index::Sieve> sieves_;
    std::vector<Piece> pieces_;
    std::vector<Ring> parts_; ///< The outlines of pieces that are less than a zone.
    Method method_;
};

} // namespace zonesmith
