#pragma once

#include "zonesmith/model/map_source.h"

#include <cstdint>
#include <functional>
#include <map>
#include <span>

namespace zonesmith {

/// Finds patches of 3 x 3 cells that occur only once. It keeps those of lowest hash, so that a map gives mostly the
/// same ones after it has been painted on, cropped or enlarged.
class LandmarkFinder {
public:
    using PlaceOfCell = std::function<Vec2(std::int64_t column, std::int64_t row)>;

    /// `cells` are row by row, and 0 is empty.
    void add(std::span<const std::uint32_t> cells, std::size_t columns, const PlaceOfCell& placeOf);
    /// The lowest hash first.
    [[nodiscard]] std::vector<Landmark> landmarks() const;

private:
    struct Patch {
        Vec2 at;
        bool repeats = false;
    };

    void note(std::uint64_t hash, Vec2 at);

    std::map<std::uint64_t, Patch> lowest_;
    std::uint64_t highestKept_ = UINT64_MAX;
    /// Most patches repeat, and this is far cheaper to ask than the map.
    std::vector<std::uint64_t> knownRepeats_ = std::vector<std::uint64_t>(1024);
};

} // namespace zonesmith
