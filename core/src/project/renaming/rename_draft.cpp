#include "rename_draft.h"

#include "zonesmith/model/map_facts.h"

#include <algorithm>

namespace zonesmith::renaming {
namespace {

/// A level's settings only mirror the shared types.
bool changesLevelFile(const Change& change) {
    if (!change.zones.empty() || !change.probes.empty()) {
        return true;
    }
    Settings after = *change.settings.after;
    after.sharedTypes = change.settings.before->sharedTypes;
    return after != *change.settings.before;
}

} // namespace

RenameDraft::RenameDraft(const Game& game)
    : before_(game), project_(std::make_shared<Project>(*game.project)), plan_{.game = game} {
    plan_.game.project = project_;
}

void RenameDraft::edit(std::size_t number, const std::function<void(Edit&)>& editing) {
    Edit pending(level(number));
    editing(pending);
    const Change change = pending.finish();
    if (change.empty()) {
        return;
    }
    if (changesLevelFile(change)) {
        changedLevels_.insert(number);
    }
    auto changed = std::make_shared<Level>(level(number));
    change.applyTo(*changed);
    plan_.game.levels[number].level = std::move(changed);
}

bool RenameDraft::tellOfMap(Rewording change) {
    const std::optional<MapSource>& map = level(change.spot->level).settings.map;
    const std::string object(change.spot->item ? sourceIdOf(originAt(game(), *change.spot)) : "");
    if (!map || (change.spot->item && object.empty())) {
        return false;
    }
    // The pieces of a zone that was cut are one object.
    for (auto listed = plan_.inMaps.rbegin();
         listed != plan_.inMaps.rend() && listed->text.spot->level == change.spot->level; ++listed) {
        if (listed->object == object && listed->text.what == change.what) {
            return true;
        }
    }
    plan_.inMaps.push_back({map->file, object, std::move(change)});
    return true;
}

RenamePlan RenameDraft::finish() {
    const std::vector<Link> after = linksOf(game());
    for (const Link& link : linksOf(before_)) {
        if (!link.isBroken() && !stillLeadsThere(link, after)) {
            plan_.lostDoors.push_back({link.level, link.door});
        }
    }
    plan_.changedLevels.assign(changedLevels_.begin(), changedLevels_.end());
    Project withOldTypes = *project_;
    withOldTypes.types = before_.project->types;
    plan_.changesProject = withOldTypes != *before_.project;
    plan_.changesTypes = project_->types != before_.project->types;
    return std::move(plan_);
}

bool stillLeadsThere(const Link& link, std::span<const Link> links) {
    return std::ranges::any_of(linksFrom(links, link.level), [&](const Link& other) {
        return other.door == link.door && other.state == link.state && other.to == link.to;
    });
}

const Object& originAt(const Game& game, const Spot& spot) {
    return readItem(*game.levels[spot.level].level, *spot.item,
                    [](const auto& item) -> const Object& { return item.origin; });
}

} // namespace zonesmith::renaming
