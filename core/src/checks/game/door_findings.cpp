#include "../wording.h"
#include "findings_across.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/model/logic.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::checks {
namespace {

bool holdsPoint(const Zone& zone, Vec2 point) {
    return boundsOf(zone.shape).contains(point) && judgeShape(zone.shape).isUsable() &&
           locate(zone.shape, point) == Location::Inside;
}

Problem problemOfDoor(const Game& game, const Link& link, const ProblemKind& kind, const std::string& ending) {
    Problem problem{.kind = &kind,
                    .message = doorInWords(game, link) + " leads " +
                               (link.said.leadsNowhere() && !link.to ? "" : "to ") + destinationInWords(game, link) +
                               ending,
                    .marks = {{Mark::Kind::Spot, arrivalAt(*game.levels[link.level].level, link.door)}}};
    if (link.door.isMarker) {
        problem.probe = link.door.slot;
    } else {
        problem.zones = {link.door.slot};
    }
    return problem;
}

class DoorChecks {
public:
    explicit DoorChecks(GameReport& report) : report_(&report), solidZones_(report.game.levels.size()) {}

    void check(const Link& link) {
        const Game& game = report_->game;
        if (link.state == LinkState::Unknown && game.project->file.empty()) {
            report_->across.push_back({link.level, uncheckedDoor(game, link, "this level is in no project")});
        } else if (link.state == LinkState::NoLevel) {
            add(link, kinds::doorNoLevel, link.said.level.empty() ? "." : ", but the game has no such level.").subject =
                link.said.level;
        } else if (link.state == LinkState::NoPlace) {
            add(link, kinds::doorNoPlace,
                !link.to                  ? ", but no level has such a place."
                : link.said.place.empty() ? ", but no door there leads back."
                                          : ", but that level has no such place.");
        } else if (link.state == LinkState::Outside) {
            const Box map = mapBoundsOf(*game.levels[link.to->level].level);
            add(link, kinds::doorOutside, ", which is outside that map of " + sizeInWords(link, map) + '.');
        } else if (link.state == LinkState::Sound && link.to->at) {
            if (isBlocked(*link.to)) {
                add(link, kinds::doorBlocked, ", which is inside a wall.");
            } else if (const Link* onward = onwardDoorAt(link)) {
                add(link, kinds::doorIntoDoor,
                    ", which is inside another door, to " + destinationInWords(game, *onward) + '.');
                report_->across.back().otherEnd->item = onward->door;
            }
        }
    }

private:
    Problem& add(const Link& link, const ProblemKind& kind, const std::string& ending) {
        const Game& game = report_->game;
        return report_->across.emplace_back(GameProblem{link.level, problemOfDoor(game, link, kind, ending), link.to})
            .problem;
    }

    [[nodiscard]] std::string sizeInWords(const Link& link, const Box& map) const {
        const Game& game = report_->game;
        const std::optional<CellGrid>& grid = game.levels[link.to->level].level->settings.map->seen.grid;
        const bool isInTiles = link.convention &&
                               game.project->doors.list[*link.convention].units == DoorUnits::Tiles && grid &&
                               grid->across.y == 0 && grid->stagger == Vec2{} && grid->across.x > 0 && grid->down.y > 0;
        const Vec2 cell = isInTiles ? Vec2{grid->across.x, grid->down.y} : Vec2{1, 1};
        return formatNumber(map.width() / cell.x) + " by " + formatNumber(map.height() / cell.y) +
               (isInTiles ? " tiles" : " px");
    }

    /// A gate is left out, as it may be open by then.
    const std::vector<Slot>& solidZonesOf(std::size_t level) {
        std::optional<std::vector<Slot>>& solid = solidZones_[level];
        if (!solid) {
            solid.emplace();
            report_->game.levels[level].level->zones.forEach([&](Slot slot, const Zone& zone) {
                if (zone.terrain == TerrainKind::Solid &&
                    resolvedLogic(report_->game.levels[level].level->settings, zone).empty()) {
                    solid->push_back(slot);
                }
            });
        }
        return *solid;
    }

    bool isBlocked(const Spot& arrival) {
        const Level& level = *report_->game.levels[arrival.level].level;
        const LevelReport* own = report_->levels[arrival.level].get();
        const int floor = arrival.item ? floorOfLayer(level.settings, layerOf(level, *arrival.item)) : 0;
        const auto isSolid = [&](Vec2 point) {
            return (own && own->terrain && own->terrain->on(floor).isAt(point, TerrainKind::Solid)) ||
                   std::ranges::any_of(solidZonesOf(arrival.level),
                                       [&](Slot slot) { return holdsPoint(level.zones[slot], point); });
        };
        // A body may stand on a wall's face, and may arrive in any part of a zone.
        constexpr double skin = 0.01;
        const bool isZone = arrival.item && !arrival.item->isMarker;
        const Box around = (isZone ? boundsOf(level.zones[arrival.item->slot].shape) : Box::around(*arrival.at, 0))
                               .grown(isZone ? -skin : skin);
        return isSolid(*arrival.at) &&
               std::ranges::all_of(std::array{around.min, around.max, Vec2{around.min.x, around.max.y},
                                              Vec2{around.max.x, around.min.y}},
                                   isSolid);
    }

    /// To arrive in the door that leads back, or in one that was named, is meant.
    [[nodiscard]] const Link* onwardDoorAt(const Link& link) const {
        const Level& level = *report_->game.levels[link.to->level].level;
        for (const Link& other : linksFrom(report_->links, link.to->level)) {
            if (other.door.isMarker || other.door == link.to->item ||
                !holdsPoint(level.zones[other.door.slot], *link.to->at)) {
                continue;
            }
            const bool leadsBack =
                other.to && other.to->level == link.level &&
                (link.level != other.level || other.to->item == link.door ||
                 (other.to->at && !link.door.isMarker && holdsPoint(level.zones[link.door.slot], *other.to->at)));
            if (!leadsBack) {
                return &other;
            }
        }
        return nullptr;
    }

    GameReport* report_;
    std::vector<std::optional<std::vector<Slot>>> solidZones_;
};

} // namespace

std::string doorInWords(const Game& game, const Link& link) {
    const Level& level = *game.levels[link.level].level;
    return readItem(level, link.door, [&](const auto& item) {
        // In a map, many doors have one name.
        return "Door " + inQuotes(item.origin.empty() ? item.title() : distinctTitleOf(level, link.door));
    });
}

Problem uncheckedDoor(const Game& game, const Link& link, const std::string& why) {
    Problem problem = problemOfDoor(game, link, kinds::notChecked, ", which could not be checked: " + why + '.');
    problem.severity = Severity::Warning;
    return problem;
}

void checkDoors(GameReport& report) {
    DoorChecks doors(report);
    for (const Link& link : report.links) {
        doors.check(link);
    }
}

} // namespace zonesmith::checks
