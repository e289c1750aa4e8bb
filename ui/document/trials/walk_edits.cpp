#include "walk_edits.h"

#include "walk_player.h"
#include "zonesmith/authoring/edits/removal.h"

#include <algorithm>

namespace zonesmith {
namespace {

std::vector<Vec2> cornersOfTrail(const std::vector<Vec2>& trail) {
    constexpr double rounding = 1e-9;
    std::vector<Vec2> corners;
    for (const Vec2 next : trail) {
        if (corners.size() >= 2 &&
            distance(corners.back(), nearestOn({corners[corners.size() - 2], next}, corners.back())) < rounding) {
            corners.pop_back();
        }
        corners.push_back(next);
    }
    return corners;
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

void addWalk(Document& document, std::vector<Vec2> path, std::string name) {
    const Settings& settings = document.level().settings;
    const std::size_t number = settings.walks.size();
    Walk walk;
    walk.id = randomId();
    walk.name = name.empty() ? unusedWalkName(settings.walks) : std::move(name);
    walk.path = std::move(path);
    walk.radius = settings.rules.motion.bodyRadius;
    document.edit(WalkPlayer::tr("Add Walk"), [&](Edit& edit) { edit.settings().walks.push_back(walk); });
    document.walkPlayer().choose(number);
}

void keepTrail(Document& document) {
    if (const WalkPlayer& player = document.walkPlayer(); player.hasTrail()) {
        addWalk(document, cornersOfTrail(player.path().positions()));
    }
}

void editWalk(Document& document, const QString& action, const std::function<void(Walk&)>& change) {
    if (const auto number = document.walkPlayer().chosen()) {
        document.edit(action, [&](Edit& edit) { change(edit.settings().walks[*number]); });
    }
}

void expectCurrentEvents(Document& document) {
    editWalk(document, WalkPlayer::tr("Expect These Events"),
             [&](Walk& walk) { walk.expected = expectationOf(document.level(), document.walkPlayer().events()); });
}

void deleteWalk(Document& document) {
    if (const auto number = document.walkPlayer().chosen()) {
        document.edit(WalkPlayer::tr("Delete Walk"), [&](Edit& edit) { edits::removeWalk(edit, *number); });
    }
}

} // namespace zonesmith
