#include "grid_plan.h"

namespace zonesmith::point_index {
namespace {

Box clippedTo(const Box& region, const Box& box) {
    const auto clamped = [&](Vec2 point) {
        return Vec2{std::min(std::max(point.x, region.min.x), region.max.x),
                    std::min(std::max(point.y, region.min.y), region.max.y)};
    };
    return {clamped(box.min), clamped(box.max)};
}

/// Around all but the outermost few of a sample, with room to spare. Strays beyond it fall into the border cells.
Box bulkOf(std::span<const Footprint> footprints, std::span<const std::uint32_t> pieces) {
    constexpr std::size_t mostSamples = 64;
    const std::size_t samples = std::min(mostSamples, pieces.size());
    const auto nearlyLeast = [&](auto valueOf) {
        std::array<double, mostSamples> values{};
        for (std::size_t i = 0; i < samples; ++i) {
            values[i] = valueOf(footprints[pieces[i * pieces.size() / samples]].bounds);
        }
        const auto chosen = values.begin() + static_cast<std::ptrdiff_t>((samples + 8) / 16);
        std::partial_sort(values.begin(), chosen + 1, values.begin() + static_cast<std::ptrdiff_t>(samples));
        return *chosen;
    };
    const Box bulk{
        {nearlyLeast([](const Box& box) { return box.min.x; }), nearlyLeast([](const Box& box) { return box.min.y; })},
        {-nearlyLeast([](const Box& box) { return -box.max.x; }),
         -nearlyLeast([](const Box& box) { return -box.max.y; })}};
    return bulk.grown(std::max(bulk.width(), bulk.height()));
}

} // namespace

GridPlan::GridPlan(std::span<const Footprint> footprints, std::span<const std::uint32_t> pieces, const Box& region)
    : count_(static_cast<double>(pieces.size())) {
    const Box bulk = clippedTo(region, bulkOf(footprints, pieces));
    for (const std::uint32_t piece : pieces) {
        const Box box = clippedTo(bulk, footprints[piece].bounds);
        if (bulk.intersects(footprints[piece].bounds)) {
            extent_.include(box);
        }
        sizes_ = sizes_ + (box.max - box.min);
        areas_ += std::min(footprints[piece].area, box.width() * box.height());
    }
    if (extent_.isEmpty()) {
        extent_ = bulk;
    }
}

Grid GridPlan::gridOf(double cells) const {
    const Vec2 size{std::max(extent_.width(), minCoordinate), std::max(extent_.height(), minCoordinate)};
    const double shape = size.x / (sizes_.x + minCoordinate) * ((sizes_.y + minCoordinate) / size.y);
    const double columns = std::floor(std::max(1.0, std::min(std::sqrt(cells * shape), cells)));
    const double rows = std::floor(std::max(1.0, cells / columns));
    return {{extent_.min.x, columns / size.x, columns - 1},
            {extent_.min.y, rows / size.y, rows - 1},
            static_cast<std::uint32_t>(columns)};
}

double GridPlan::entriesIn(const Grid& grid) const {
    const Vec2 perPixel{grid.across.perPixel, grid.down.perPixel};
    return std::min(areas_ * perPixel.x * perPixel.y + dot(sizes_, perPixel) + count_,
                    count_ * grid.columns * grid.down.count());
}

} // namespace zonesmith::point_index
