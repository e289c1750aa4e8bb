#include "../explorer.h"
#include "walker.h"

namespace zonesmith::play {
namespace {

/// Its places are regions, in each of which the body touches the same triggers throughout.
class TopDownMover final : public Mover {
public:
    explicit TopDownMover(const World& world) : world_(&world), floors_(world) {}

    [[nodiscard]] bool isExact() const override { return true; }
    [[nodiscard]] std::unique_ptr<Avatar> makeAvatar() const override {
        return std::make_unique<Walker>(*world_, floors_);
    }

    [[nodiscard]] Steps search(const Rulebook& rules, std::span<const Place> from, const Aim* /*aim*/) const override {
        Explorer explorer(rules, false, none);
        addSteps(explorer, from.front());
        return explorer.finish();
    }

    [[nodiscard]] Steps flood(const Rulebook& rules, std::span<const Place> from, const Flooding& how) const override {
        Explorer explorer(rules, true, how.ban);
        addSteps(explorer, from.front());
        if (how.wantsPatches && from.front().kind == Place::Kind::Rest) {
            addPatches(explorer, from.front());
        }
        return explorer.finish();
    }

    [[nodiscard]] Box boundsOf(const Place& place) const override {
        const Floor& floor = floors_.of(place.stage);
        if (place.kind == Place::Kind::Arrival) {
            return Box::around(floor.placeOf(place.number), 0);
        }
        return floor.regions().bounds[place.number];
    }

    [[nodiscard]] TriggerId supportOf(const Place& /*place*/) const override { return none; }
    [[nodiscard]] bool isPlain(const Place& /*place*/) const override { return false; }

private:
    void addSteps(Explorer& explorer, const Place& from) const {
        const Floor& floor = floors_.of(from.stage);
        const Floor::Regions& regions = floor.regions();
        const space::FreeSpace& free = regions.space;
        const auto enter = [&](TrailId trail, space::Region region, bool isArrival, Vec2 at) {
            const std::vector<TriggerId>& there = free.labelsOf(regions.cells[region].front());
            std::vector<TriggerId> swept;
            std::ranges::set_union(there, explorer[trail].around, std::back_inserter(swept));
            const auto complete = [&](Step& step) {
                step.via = region;
                const double ticks =
                    distance(boundsOf(from).center(), at) / world_->player().runSpeed * world_->tickRate();
                step.ticks = static_cast<std::uint32_t>(std::min<double>(ticks + 1, maxTicks));
            };
            const std::size_t before = explorer.found.all.size();
            explorer.branch(trail, [&](Guess& guess) {
                guess.pass(swept, there, isArrival);
                if (explorer.note(from, guess, {at, at}, [](Step&) {})) {
                    explorer.add(from, guess.restAt(from.stage, region), guess.trail(), {at, at});
                }
            });
            std::ranges::for_each(std::span(explorer.found.all).subspan(before), complete);
        };
        if (from.kind == Place::Kind::Arrival) {
            const TrailId trail = explorer.idOf({});
            const Vec2 at = floor.placeOf(from.number);
            if (const std::optional<space::Location> location = free.locate(at)) {
                enter(trail, free.regionOf(location->cell), true, at);
            } else {
                explorer.add(from, {Place::Kind::Lost, 0, 1}, trail, {at, at});
            }
            return;
        }
        Trail start{.around = free.labelsOf(regions.cells[from.number].front()), .held = from.held};
        std::erase_if(start.around, [this](TriggerId id) { return world_->triggers()[id].isPassive; });
        const TrailId trail = explorer.idOf(start);
        for (const auto& [region, thresholds] : regions.exits[from.number]) {
            enter(trail, region, false, free.sideBetween(thresholds.front().from, thresholds.front().to).from);
        }
        explorer.addWaits(from, trail, regions.bounds[from.number]);
    }

    void addPatches(Explorer& explorer, const Place& from) const {
        const Floor::Regions& regions = floors_.of(from.stage).regions();
        Step& step = *explorer.add(from, {Place::Kind::Patch}, explorer.idOf({}), {});
        for (const space::CellRef ref : regions.cells[from.number]) {
            const space::Cell& cell = regions.space[ref];
            const double rise =
                std::max(std::abs(cell.topRight - cell.topLeft), std::abs(cell.bottomRight - cell.bottomLeft));
            const auto strips = static_cast<int>(std::clamp(std::ceil(rise / 2), 1.0, 64.0));
            for (int strip = 0; strip < strips; ++strip) {
                const double left = std::lerp(cell.left, cell.right, static_cast<double>(strip) / strips);
                const double right = std::lerp(cell.left, cell.right, (strip + 1.0) / strips);
                const double x = (left + right) / 2;
                step.patches.push_back({{left, cell.topAt(x)}, {right, cell.bottomAt(x)}});
            }
        }
    }

    const World* world_;
    Grounds<Floor> floors_;
};

} // namespace

std::unique_ptr<Mover> topDownMover(const World& world) { return std::make_unique<TopDownMover>(world); }

} // namespace zonesmith::play
