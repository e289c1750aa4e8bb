#include "floor.h"

namespace zonesmith::play {

Floor::Floor(const World& world, StageId stage) {
    constexpr double hair = 2e-5;
    const Vec2 half = halfOf(world.player());
    const std::vector<Fixture> fixtures = fixturesOf(world, stage);
    std::vector<BoxTree::Item> items;
    for (const Fixture& fixture : fixtures) {
        if (fixture.use == Fixture::Use::Solid || fixture.use == Fixture::Use::Sensor) {
            const bool isSolid = fixture.use == Fixture::Use::Solid;
            const double margin = isSolid ? -hair : 2 * hair;
            const space::Label label = fixture.trigger == none ? space::wall : fixture.trigger + (isSolid ? 1 : 0);
            areas_.push_back(std::make_shared<const space::Area>(
                std::vector<Ring>{grownByBox(fixture.outline, half + Vec2{margin, margin})}, label));
            items.push_back({areas_.back()->bounds, static_cast<std::uint32_t>(items.size())});
        }
    }
    tree_.emplace(std::move(items));
    field_ = extentOf(world, stage, fixtures).grown(3 * std::max(half.x, half.y) + 16);
    for (ArrivalId arrival = 0; arrival < world.arrivals().size(); ++arrival) {
        if (const Arrival& own = world.arrivals()[arrival]; own.at && world.stageOf(own.level) == stage) {
            arrivals_[arrival] = play::placeOf(world, arrival, fixtures);
        }
    }
}

const Floor::Regions& Floor::regions() const {
    const std::scoped_lock lock(mutex_);
    if (regions_) {
        return *regions_;
    }
    Regions made{{field_, space::FreeSpace::tileSizeFor(field_, areas_.size()), areas_}};
    const space::FreeSpace& free = made.space;
    made.exits.resize(free.regionCount());
    made.cells.resize(free.regionCount());
    made.bounds.resize(free.regionCount());
    for (const auto [from, to] : free.thresholds()) {
        made.exits[free.regionOf(from)][free.regionOf(to)].push_back({from, to});
        made.exits[free.regionOf(to)][free.regionOf(from)].push_back({to, from});
    }
    free.anyCellIn(Box::around({}, std::numeric_limits<double>::max()), [&](space::CellRef cell) {
        made.cells[free.regionOf(cell)].push_back(cell);
        made.bounds[free.regionOf(cell)].include(free[cell].bounds());
        return false;
    });
    return regions_.emplace(std::move(made));
}

} // namespace zonesmith::play
