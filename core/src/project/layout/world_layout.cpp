#include "zonesmith/project/world_layout.h"

#include "box_packing.h"
#include "free_space.h"
#include "level_joins.h"
#include "zonesmith/project/level_extent.h"

#include <map>
#include <numeric>
#include <set>

namespace zonesmith {
namespace {

/// Each group has a sheet of its own, until all are packed onto one.
class WorldLayouter {
public:
    WorldLayouter(const Game& game, std::span<const Link> links) : game_(&game), isLaid_(game.levels.size()) {
        std::vector<double> sizes;
        double longest = 0;
        for (const GameLevel& level : game.levels) {
            const Box& extent = extents_.emplace_back(level.level ? extentOf(*level.level) : extentOf(Level{}));
            sizes.push_back(std::sqrt(extent.width() * extent.height()));
            longest = std::max({longest, extent.width(), extent.height()});
        }
        std::ranges::sort(sizes);
        layout_.levels.resize(sizes.size());
        layout_.typicalSize = sizes.empty() ? 1 : sizes[sizes.size() / 2];
        cell_ = std::max(layout_.typicalSize, longest / 16);
        gap_ = std::ceil(std::max(layout_.typicalSize / 8, longest / 1000));
        joins_ = joinsOfLevels(game, links, extents_);
    }

    WorldLayout run(Floors floors) && {
        layWorlds(floors);
        grow();
        layTheRest();
        packGroups();
        return std::move(layout_);
    }

private:
    std::size_t addGroup(LevelGroup group) {
        layout_.groups.push_back(std::move(group));
        spaces_.emplace_back(cell_);
        return spaces_.size() - 1;
    }

    [[nodiscard]] double sizeOf(std::size_t level) const { return extents_[level].width() * extents_[level].height(); }

    void lay(std::size_t level, std::size_t group, Vec2 origin) {
        LaidLevel& laid = layout_.levels[level];
        laid.box = {extents_[level].min + origin, extents_[level].max + origin};
        laid.origin = origin;
        laid.group = group;
        spaces_[group].take(laid.box);
        isLaid_[level] = true;
        ++laidCount_;
        for (std::size_t number = 0; number < joins_[level].size(); ++number) {
            // The latest first, so that a house's rooms are laid before other houses crowd it.
            const LevelJoin& join = joins_[level][number];
            const std::ptrdiff_t turn = join.kind == LevelJoin::Kind::EdgeToEdge ? laidCount_ : -laidCount_;
            frontier_.emplace(join.kind, turn, level, number);
        }
    }

    void layWorlds(Floors floors) {
        const auto placeOf = [&](std::size_t level) {
            const std::optional<WorldPlace>& place = game_->levels[level].place;
            return place && !place->isInRow ? &*place : nullptr;
        };
        std::map<std::string, std::set<int>> floorsByWorld;
        for (std::size_t level = 0; level < isLaid_.size(); ++level) {
            if (const WorldPlace* place = placeOf(level)) {
                floorsByWorld[place->world].insert(place->floor);
            }
        }
        std::map<std::pair<std::string, std::optional<int>>, std::size_t> groups;
        for (std::size_t level = 0; level < isLaid_.size(); ++level) {
            if (const WorldPlace* place = placeOf(level)) {
                LevelGroup wanted;
                wanted.world = place->world;
                if (floors == Floors::SideBySide && floorsByWorld[place->world].size() > 1) {
                    wanted.floor = place->floor;
                }
                const auto [group, isNew] = groups.try_emplace({wanted.world, wanted.floor});
                group->second = isNew ? addGroup(wanted) : group->second;
                lay(level, group->second, place->at);
                layout_.levels[level].floor = place->floor;
            }
        }
    }

    /// Lays all that doors join to what is laid.
    void grow() {
        while (!frontier_.empty()) {
            const auto [kind, turn, from, number] = frontier_.extract(frontier_.begin()).value();
            const LevelJoin& join = joins_[from][number];
            if (isLaid_[join.to]) {
                continue;
            }
            const LaidLevel& parent = layout_.levels[from];
            const Box& extent = extents_[join.to];
            Vec2 origin = parent.origin + join.here - (join.outward == Vec2{} ? extent.center() : join.there);
            for (const auto axis : {&Vec2::x, &Vec2::y}) {
                if (join.outward.*axis != 0) {
                    origin.*axis = join.outward.*axis > 0 ? parent.box.max.*axis + gap_ - extent.min.*axis
                                                          : parent.box.min.*axis - gap_ - extent.max.*axis;
                }
            }
            const Box box =
                spaces_[parent.group].nearest({extent.min + origin, extent.max + origin}, gap_, join.outward);
            lay(join.to, parent.group, box.min - extent.min);
        }
    }

    void layTheRest() {
        // The largest first, as that is seldom an interior.
        std::vector<std::size_t> order(isLaid_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t level) { return sizeOf(level); });
        for (const std::size_t level : order) {
            if (!isLaid_[level] && !joins_[level].empty()) {
                lay(level, addGroup({}), {});
                grow();
            }
        }
        std::vector<std::size_t> loose;
        std::vector<Vec2> sizes;
        for (std::size_t level = 0; level < isLaid_.size(); ++level) {
            if (!isLaid_[level]) {
                loose.push_back(level);
                sizes.push_back({extents_[level].width() + gap_, extents_[level].height() + gap_});
            }
        }
        if (!loose.empty()) {
            const std::size_t group = addGroup({});
            layout_.groups[group].isLoose = true;
            const std::vector<Vec2> corners = packBoxes(sizes);
            for (std::size_t number = 0; number < loose.size(); ++number) {
                lay(loose[number], group, corners[number] - extents_[loose[number]].min);
            }
        }
    }

    void packGroups() {
        std::vector<std::size_t> order(spaces_.size());
        std::iota(order.begin(), order.end(), 0);
        const auto areaOfGroup = [&](std::size_t group) {
            return spaces_[group].bounds().width() * spaces_[group].bounds().height();
        };
        std::ranges::stable_sort(order, std::greater(), areaOfGroup);
        // Room for a title when all is in view.
        const double margin = std::ceil(order.empty() ? 0 : std::max(3 * gap_, std::sqrt(areaOfGroup(order[0])) / 12));
        std::vector<Vec2> sizes;
        sizes.reserve(order.size());
        for (const std::size_t group : order) {
            sizes.push_back(spaces_[group].bounds().max - spaces_[group].bounds().min + Vec2{margin, margin});
        }
        const std::vector<Vec2> corners = packBoxes(sizes);
        std::vector<Vec2> shifts(order.size());
        for (std::size_t number = 0; number < order.size(); ++number) {
            shifts[order[number]] = corners[number] - spaces_[order[number]].bounds().min;
        }
        for (LaidLevel& laid : layout_.levels) {
            const Vec2 shift = shifts[laid.group];
            laid.box = {laid.box.min + shift, laid.box.max + shift};
            laid.origin = laid.origin + shift;
            layout_.groups[laid.group].box.include(laid.box);
            layout_.bounds.include(laid.box);
        }
    }

    const Game* game_;
    std::vector<bool> isLaid_;
    std::ptrdiff_t laidCount_ = 0;
    std::vector<Box> extents_;
    std::vector<std::vector<LevelJoin>> joins_;
    double cell_ = 1;
    double gap_ = 1;
    WorldLayout layout_;
    std::vector<FreeSpace> spaces_; ///< One for each group.
    /// The joins of laid levels, in the order to follow them: kind, turn, level, and which of its joins.
    std::set<std::tuple<LevelJoin::Kind, std::ptrdiff_t, std::size_t, std::size_t>> frontier_;
};

} // namespace

WorldLayout layOutWorld(const Game& game, std::span<const Link> links, Floors floors) {
    return WorldLayouter(game, links).run(floors);
}

} // namespace zonesmith
