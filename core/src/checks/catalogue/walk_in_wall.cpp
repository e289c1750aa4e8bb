#include "../check.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/model/flags.h"
#include "zonesmith/routes/solids.h"
#include "zonesmith/routes/walk_logic.h"

namespace zonesmith::checks {

const ProblemKind kinds::walkInWall{
    .code = "walk-in-wall", .title = "Walk through a wall", .subject = DismissalSubject::Walk};

namespace {

bool hasGates(const Level& level) {
    bool found = false;
    level.zones.forEach([&](Slot, const Zone& zone) {
        found = found || (zone.terrain == TerrainKind::Solid && hasLogic(level.settings, zone));
    });
    return found;
}

std::optional<Segment> firstBlockedStep(const Checking& checking, const Walk& walk, const Terrain& terrain) {
    const MeasuredPath path(walk.path, walk.teleports);
    const std::vector<WalkFiring> firings =
        hasGates(checking.level) ? firingsOfWalk(checking.level, path, eventsOfWalk(checking.index, walk), walk.flags)
                                 : std::vector<WalkFiring>();
    GameState state = stateWithFlags(walk.flags);
    const Solids solids(checking.index, terrain, &state);
    auto firing = firings.begin();
    for (std::size_t step = 0; step < walk.path.size(); ++step) {
        checking.progress.report(step, walk.path.size());
        const Segment move = sweptBy(step, walk.path, walk.teleports);
        Vec2 from = move.from;
        // Each stretch between two firings has its own gates.
        for (; firing != firings.end() && firing->along <= path.distanceTo(step); ++firing) {
            const Vec2 to = firing->along < path.distanceTo(step) ? path.at(firing->along) : move.to;
            if (to != from && solids.block({from, to}, bodyOf(walk))) {
                return move;
            }
            from = to;
            applyFiring(state, *firing);
        }
        if (solids.block({from, move.to}, bodyOf(walk))) {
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

bool mayBlockWalks(const LevelIndex& index, const Change& change) {
    const auto matters = [&](const ZonePtr& zone) {
        return zone && (zone->terrain || hasLogic(index.level().settings, *zone));
    };
    return (change.settings.after &&
            differIn<&Settings::walks, &Settings::map, &Settings::types, &Settings::sharedTypes, &Rules::motion,
                     &Rules::severities>(*change.settings.before, *change.settings.after)) ||
           std::ranges::any_of(change.zones,
                               [&](const Swap<Zone>& swap) { return matters(swap.before) || matters(swap.after); });
}

} // namespace

extern const Check walkInWallCheck{
    .topic = Topic::Walks, .rank = 2, .ofLevel = findWalksInWalls, .isAffected = mayBlockWalks, .readsFiles = true};

} // namespace zonesmith::checks
