#include "level_doors.h"

#include "conversions.h"
#include "document.h"
#include "door_words.h"
#include "project_session.h"
#include "zonesmith/project/door_guess.h"

#include <QFileInfo>

namespace zonesmith {
namespace {

/// Whether a link that was read from one level's item holds for the other's.
bool spellsTheSameDoor(const Level& first, const Level& second, ItemRef item) {
    const auto valuesOf = [](const auto& one) {
        return std::tie(one.id, one.name, one.type, one.layer, one.properties);
    };
    return readItem(first, item, valuesOf) == readItem(second, item, valuesOf) &&
           (item.isMarker || first.zones[item.slot].door == second.zones[item.slot].door);
}

} // namespace

LevelDoors::LevelDoors(Document& document) : document_(&document) {
    document.level().zones.forEach([this](Slot slot, const Zone& zone) {
        if (zone.door) {
            drawn_.insert(slot);
        }
    });
    connect(&document, &Document::changed, this, &LevelDoors::take);
}

void LevelDoors::follow(ProjectSession& session) {
    session_ = &session;
    const auto refresh = [this] {
        isStale_ = true;
        Q_EMIT changed();
    };
    connect(&session, &ProjectSession::changed, this, refresh);
    connect(document_, &Document::fileStateChanged, this, refresh);
    refresh();
}

std::optional<std::size_t> LevelDoors::number() const {
    return session_ && session_->isOpen() ? session_->levelOf(*document_) : std::nullopt;
}

const std::map<ItemRef, LevelDoors::Exit>& LevelDoors::exits() const {
    update();
    return exits_;
}

const LevelDoors::Exit* LevelDoors::exitOf(ItemRef item) const {
    const auto found = exits().find(item);
    return found == exits_.end() ? nullptr : &found->second;
}

const std::vector<LevelDoors::Arrival>& LevelDoors::arrivals() const {
    update();
    return arrivals_;
}

void LevelDoors::take(const Change& change) {
    for (const Swap<Zone>& swap : change.zones) {
        if (swap.after && swap.after->door) {
            drawn_.insert(swap.slot);
        } else {
            drawn_.erase(swap.slot);
        }
    }
    // A drag moves no door's destination, and must not pay for looking them up.
    const auto keepsAll = [](const auto& swaps) {
        return std::ranges::all_of(swaps, [](const auto& swap) { return swap.before && swap.after; });
    };
    isStale_ = isStale_ || document_->previewed().empty() || !keepsAll(change.zones) || !keepsAll(change.probes);
}

void LevelDoors::update() const {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    exits_.clear();
    arrivals_.clear();
    const Level& level = document_->level();
    QString waiting = tr("It has not been checked yet.");
    if (const std::optional<std::size_t> own = number()) {
        list(session_->game(), session_->report().links, *own);
    } else if (!drawn_.empty()) {
        const Game game = gameOfOneLevel(std::make_shared<const Level>(level),
                                         QFileInfo(document_->displayName()).completeBaseName().toStdString());
        std::vector<Link> links = linksOf(game);
        if (level.settings.project) {
            std::erase_if(links, [](const Link& link) { return !link.said.level.empty(); });
            waiting = tr("It is not checked while the level is not in the open project.");
        }
        list(game, links, 0);
    }
    for (const Slot slot : drawn_) {
        if (level.zones.has(slot) && level.zones[slot].door) {
            exits_.try_emplace({false, slot}, Exit{{}, destinationLabel(*level.zones[slot].door), waiting, {}});
        }
    }
}

void LevelDoors::list(const Game& game, std::span<const Link> links, std::size_t level) const {
    const Level& present = document_->level();
    for (const Link& link : links) {
        if (link.level == level) {
            if (!hasItem(present, link.door) || !spellsTheSameDoor(*game.levels[level].level, present, link.door)) {
                continue;
            }
            const std::vector<DoorConvention>& conventions = game.project->doors.list;
            const bool wasRead = link.convention && *link.convention < conventions.size();
            exits_[link.door] = {link, destinationLabel(game, game.project->doors, link), remarkOn(game, link),
                                 wasRead ? toQt(describeConvention(conventions[*link.convention])) : QString()};
        }
        if (link.to && link.to->level == level && link.to->at && (!link.to->item || hasItem(present, *link.to->item))) {
            const QString from = link.level == level ? placeLabel(present, link.door) : toQt(game.nameOf(link.level));
            arrivals_.push_back({*link.to, {.level = link.level, .item = link.door, .at = {}}, from});
        }
    }
}

} // namespace zonesmith
