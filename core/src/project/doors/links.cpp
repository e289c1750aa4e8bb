#include "zonesmith/project/links.h"

#include "link_reader.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/map_news.h"

#include <numeric>

namespace zonesmith {

std::vector<Link> linksOf(const Game& game) { return linksOf(game, game.project->doors); }

std::vector<Link> linksOf(const Game& game, const DoorConventions& conventions) {
    doors::Directory directory(game);
    std::vector<Link> links;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        stopIfCancelled();
        if (const Level* read = game.levels[level].level.get()) {
            doors::forEachThing(*read, [&](const doors::Thing& thing) {
                if (std::optional<Link> link = doors::readLink(directory, conventions, level, thing)) {
                    links.push_back(std::move(*link));
                }
            });
        }
    }
    doors::findWaysBack(game, conventions, links);
    doors::settleNamesakes(directory, conventions, links);
    return links;
}

std::span<const Link> linksFrom(std::span<const Link> links, std::size_t level) {
    return std::ranges::equal_range(links, level, {}, &Link::level);
}

Door doorOf(const Game& game, const Link& link) {
    Door door = link.said;
    if (link.convention && link.to) {
        door.level = link.to->level == link.level && link.to->at ? "" : game.nameOf(link.to->level);
        door.at = link.to->item ? std::nullopt : link.to->at;
        if (link.to->item) {
            door.place = doors::Thing(*game.levels[link.to->level].level, *link.to->item).id;
        }
    }
    if (link.state == LinkState::Scene) {
        door.unknown.set("scene", true);
    }
    return door;
}

Level withDoors(const Game& game, std::span<const Link> links, std::size_t level) {
    Level result = *game.levels[level].level;
    for (const Link& link : linksFrom(links, level)) {
        if (!link.door.isMarker) {
            Zone zone = result.zones[link.door.slot];
            zone.door = doorOf(game, link);
            result.zones.put(link.door.slot, std::make_shared<const Zone>(std::move(zone)));
        }
    }
    return result;
}

Level withDoors(Level level) {
    if (!level.settings.project) {
        return level;
    }
    const auto [game, number] = gameAround(std::move(level));
    return withDoors(game, linksOf(withMovedMapsFound(game)), number);
}

std::string destinationInWords(const Game& game, const Link& link) {
    if (!link.to && link.said.level.empty()) {
        const doors::Thing door(*game.levels[link.level].level, link.door);
        // A reference holds an id that the designer never saw.
        if (const Field* field = findField(door.level.settings.findType(door.type), link.placeSpelling.source);
            field && field->kind == FieldKind::ZoneReference) {
            return "the object in its " + words::inQuotes(field->name);
        }
        return link.state == LinkState::Scene ? "the end of the game"
               : link.said.place.empty()      ? "nowhere"
                                              : words::inQuotes(link.said.place);
    }
    std::string level = words::inQuotes(link.to ? game.nameOf(link.to->level) : link.said.level);
    if (link.to && link.to->item) {
        return level + ", at " + words::inQuotes(titleOf(*game.levels[link.to->level].level, *link.to->item));
    }
    if (link.to && !link.said.place.empty()) {
        return level + ", at " + words::inQuotes(link.said.place);
    }
    if (const std::optional<Vec2>& at = link.said.at; at && link.to) {
        const std::vector<DoorConvention>& conventions = game.project->doors.list;
        const bool isInTiles = link.convention && *link.convention < conventions.size() &&
                               conventions[*link.convention].units == DoorUnits::Tiles;
        return level + (isInTiles ? ", at tile (" : ", at (") + formatNumber(at->x) + ", " + formatNumber(at->y) + ')';
    }
    return level;
}

Vec2 arrivalAt(const Level& level, ItemRef place) {
    if (place.isMarker) {
        return level.probes[place.slot].at;
    }
    const Shape& shape = level.zones[place.slot].shape;
    const Vec2 middle = boundsOf(shape).center();
    if (shape.kind == ShapeKind::Rect || shape.kind == ShapeKind::Circle || !judgeShape(shape).isUsable() ||
        locate(shape, middle) == Location::Inside) {
        return middle;
    }
    const Ring part = convexParts(shape, defaultMaxVertices).front();
    return std::accumulate(part.begin(), part.end(), Vec2{}) / static_cast<double>(part.size());
}

} // namespace zonesmith
