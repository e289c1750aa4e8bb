#include "walk_edits.h"

#include "walk_player.h"
#include "zonesmith/authoring/edits/removal.h"

#include <algorithm>

namespace zonesmith {
namespace {

Walk cornersOfTrail(const MeasuredPath& trail) {
    constexpr double rounding = 1e-9;
    Walk walk;
    std::vector<Vec2>& corners = walk.path;
    for (std::size_t step = 0; step < trail.positions().size(); ++step) {
        const Vec2 next = trail.positions()[step];
        if (trail.isTeleport(step)) {
            walk.teleports.push_back(corners.size());
        } else if (corners.size() >= 2 && !trail.isTeleport(step - 1) &&
                   distance(corners.back(), nearestOn({corners[corners.size() - 2], next}, corners.back())) <
                       rounding) {
            corners.pop_back();
        }
        corners.push_back(next);
    }
    return walk;
}

std::string unusedWalkName(const std::vector<Walk>& walks) {
    for (std::size_t number = walks.size() + 1;; ++number) {
        std::string name = WalkPlayer::tr("Walk %1").arg(number).toStdString();
        if (std::ranges::find(walks, name, &Walk::name) == walks.end()) {
            return name;
        }
    }
}

} // namespace

void addWalks(Document& document, std::vector<Walk> walks) {
    const std::size_t first = document.level().settings.walks.size();
    document.edit(walks.size() == 1 ? WalkPlayer::tr("Add Walk") : WalkPlayer::tr("Add Walks"), [&](Edit& edit) {
        Settings& settings = edit.settings();
        for (Walk& walk : walks) {
            walk.id = randomId();
            walk.name = walk.name.empty() ? unusedWalkName(settings.walks) : walk.name;
            walk.box = document.walkPlayer().trailBox();
            walk.radius = walk.box == Vec2{} ? settings.rules.motion.bodyRadius : 0;
            settings.walks.push_back(walk);
        }
    });
    document.walkPlayer().choose(first);
}

void keepTrail(Document& document) {
    if (const WalkPlayer& player = document.walkPlayer(); player.hasTrail()) {
        Walk walk = cornersOfTrail(player.path());
        walk.flags = player.startFlags();
        addWalks(document, {std::move(walk)});
    }
}

void editWalk(Document& document, const QString& action, const std::function<void(Walk&)>& change) {
    if (const auto number = document.walkPlayer().chosen()) {
        document.edit(action, [&](Edit& edit) { change(edit.settings().walks[*number]); });
    }
}

void toggleTeleport(Document& document, std::size_t step) {
    if (step == 0) {
        return;
    }
    const bool wasTeleport = document.walkPlayer().path().isTeleport(step);
    editWalk(document, wasTeleport ? WalkPlayer::tr("Remove Teleport") : WalkPlayer::tr("Add Teleport"),
             [&](Walk& walk) {
                 if (wasTeleport) {
                     std::erase(walk.teleports, step);
                 } else {
                     walk.teleports.insert(std::ranges::upper_bound(walk.teleports, step), step);
                 }
             });
}

void expectCurrentEvents(Document& document) {
    editWalk(document, WalkPlayer::tr("Expect These Events"),
             [&](Walk& walk) { expectEvents(document.level(), walk, document.walkPlayer().events()); });
}

void deleteWalk(Document& document) {
    if (const auto number = document.walkPlayer().chosen()) {
        document.edit(WalkPlayer::tr("Delete Walk"), [&](Edit& edit) { edits::removeWalk(edit, *number); });
    }
}

} // namespace zonesmith
