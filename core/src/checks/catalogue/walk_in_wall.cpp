#include "../check.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/routes/solids.h"

namespace zonesmith::checks {

const ProblemKind kinds::walkInWall{
    .code = "walk-in-wall", .title = "Walk through a wall", .subject = DismissalSubject::Walk};

namespace {

std::optional<Segment> firstBlockedStep(const Checking& checking, const Walk& walk, const Terrain& terrain) {
    const Solids solids(checking.index, terrain);
    for (std::size_t step = 0; step < walk.path.size(); ++step) {
        checking.progress.report(step, walk.path.size());
        const bool isSwept = step > 0 && !std::ranges::binary_search(walk.teleports, step);
        if (const Segment move{walk.path[isSwept ? step - 1 : step], walk.path[step]};
            solids.block(move, walk.radius)) {
            return move;
        }
    }
    return std::nullopt;
}

void findWalksInWalls(const Checking& checking) {
    const Settings& settings = checking.level.settings;
    const MapTerrain* terrain = nullptr;
    // `unknown-terrain` reports a failure.
    if (settings.walks.empty() || !isSwitchedOn(settings, kinds::walkInWall) ||
        failureOf([&] { terrain = &checking.map.terrainOf(settings); })) {
        return;
    }
    for (const Walk& walk : settings.walks) {
        // A walk does not say which floor it is on, so any will do.
        std::optional<Segment> blocked = firstBlockedStep(checking, walk, terrain->on(0));
        for (const auto& [floor, other] : terrain->floors()) {
            if (blocked && &other != &terrain->on(0) && !firstBlockedStep(checking, walk, other)) {
                blocked.reset();
            }
        }
        if (blocked) {
            checking.found.push_back(
                {.kind = &kinds::walkInWall,
                 .message = "Walk " + inQuotes(walk.label()) + " goes through a wall, where no body can follow it.",
                 .subject = walk.id,
                 .marks = {{Mark::Kind::Line, blocked->from, blocked->to}},
                 .subjectKind = SubjectKind::Walk});
        }
    }
}

bool mayBlockWalks(const LevelIndex&, const Change& change) {
    const auto isTerrain = [](const ZonePtr& zone) { return zone && zone->terrain; };
    return (change.settings.after && differIn<&Settings::walks, &Settings::map, &Rules::severities>(
                                         *change.settings.before, *change.settings.after)) ||
           std::ranges::any_of(change.zones,
                               [&](const Swap<Zone>& swap) { return isTerrain(swap.before) || isTerrain(swap.after); });
}

} // namespace

extern const Check walkInWallCheck{
    .topic = Topic::Walks, .rank = 2, .ofLevel = findWalksInWalls, .isAffected = mayBlockWalks, .readsFiles = true};

} // namespace zonesmith::checks
