#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/box.h"

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace zonesmith {

/// Numbered boxes that come, go and move, each in constant time.
///
/// A box lives in one cell of the sparse grid that suits its size, so a huge or distant box slows no other.
class ZONESMITH_API BoxIndex {
public:
    /// Adds or moves a box. Numbers should be dense.
    void put(std::uint32_t number, const Box& box);
    void remove(std::uint32_t number);

    /// Empty for a number that has none.
    [[nodiscard]] const Box& boxOf(std::uint32_t number) const;
    [[nodiscard]] Box extent() const;

    /// The boxes that meet `area`, by ascending number.
    [[nodiscard]] std::vector<std::uint32_t> find(const Box& area) const;

private:
    using Grid = std::unordered_map<std::uint64_t, std::vector<std::uint32_t>>;

    std::map<int, Grid> grids_; ///< By the base-2 logarithm of the cell size.
    std::vector<Box> boxes_;
    std::vector<std::uint32_t> placesInCell_;
};

} // namespace zonesmith
