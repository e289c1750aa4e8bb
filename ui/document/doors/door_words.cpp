#include "door_words.h"

#include "conversions.h"
#include "document.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith {

QString destinationLabel(const Door& door) {
    QStringList parts;
    if (!door.level.empty()) {
        parts.append(toQt(door.level));
    }
    if (!door.place.empty()) {
        parts.append(toQt(door.place));
    } else if (door.at) {
        parts.append(numberText(door.at->x) + ", " + numberText(door.at->y));
    }
    return parts.isEmpty() ? Document::tr("nowhere") : parts.join(" › ").simplified();
}

QString destinationLabel(const Game& game, const DoorConventions& conventions, const Link& link) {
    Door door = link.said;
    if (door.at && door.place.empty() && link.convention && *link.convention < conventions.list.size() &&
        conventions.list[*link.convention].units == DoorUnits::Tiles) {
        door.place = Document::tr("tile %1, %2").arg(numberText(door.at->x), numberText(door.at->y)).toStdString();
    }
    if (link.to) {
        const bool hasPlace = link.to->item || door.at || !door.place.empty();
        door.level = link.to->level == link.level && hasPlace ? "" : game.nameOf(link.to->level);
        if (link.to->item) {
            door.place = placeLabel(*game.levels[link.to->level].level, *link.to->item).toStdString();
        }
    }
    return link.state == LinkState::Scene && door.leadsNowhere() ? Document::tr("the game's end")
                                                                 : destinationLabel(door);
}

QString remarkOn(const Game& game, const Link& link) {
    const QString level = toQt(link.to ? game.nameOf(link.to->level) : link.said.level);
    switch (link.state) {
    case LinkState::Sound: break;
    case LinkState::Scene: return Document::tr("The game's code takes over here.");
    case LinkState::Unknown:
        return game.project->file.empty()
                   ? Document::tr("It is not checked, as this level is in no project.")
                   : Document::tr("It is not checked, as the level that it leads to can't be read.");
    case LinkState::NoLevel:
        return level.isEmpty() ? Document::tr("It has no destination.")
                               : Document::tr("There is no level “%1”.").arg(level);
    case LinkState::NoPlace:
        return link.said.place.empty() ? Document::tr("“%1” has no place for it to arrive at.").arg(level)
                                       : Document::tr("“%1” has no place “%2”.").arg(level, toQt(link.said.place));
    case LinkState::Outside: return Document::tr("It arrives outside the map of “%1”.").arg(level);
    }
    return {};
}

QString placeLabel(const Level& level, ItemRef item) { return toQt(titleOf(level, item)).simplified(); }

QString countInWords(std::size_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(count);
}

} // namespace zonesmith
