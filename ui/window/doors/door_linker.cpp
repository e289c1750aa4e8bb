#include "door_linker.h"

#include "conversions.h"
#include "destination_picker.h"
#include "door_trail.h"
#include "door_words.h"
#include "editor.h"
#include "level_doors.h"
#include "pen.h"
#include "search_dialog.h"

#include <QMainWindow>

namespace zonesmith {
namespace {

/// Whether `back` leads to the door of `forth`, or the two arrive beside each other, as most games have it.
bool isWayBack(const Link& back, const Box& backBounds, const Link& forth, const Box& forthBounds) {
    constexpr double fewSteps = 48;
    if (!back.to || back.to->level != forth.level || (back.level == forth.level && back.door == forth.door)) {
        return false;
    }
    return back.to->item == forth.door ||
           (back.level != forth.level && back.to->at && forthBounds.grown(fewSteps).contains(*back.to->at) &&
            backBounds.grown(fewSteps).contains(*forth.to->at));
}

} // namespace

DoorLinker::DoorLinker(Editor& editor, DoorTrail& trail)
    : QObject(&editor.workspace), editor_(&editor), trail_(&trail), picker_(new DestinationPicker(editor.workspace)) {
    // One picker serves fields too, so that two can't take the canvas from each other.
    connect(&editor.workspace, &Workspace::added, this, [this](LevelView& view) {
        connect(&view.document(), &Document::pickRequested, picker_, &DestinationPicker::beginWithin);
    });
    connect(picker_, &DestinationPicker::cancelled, this, [this] {
        if (owner_) {
            trail_->show(*owner_);
        }
    });
}

bool DoorLinker::takeDoor() {
    Document& document = editor_->document();
    if (document.selection().zones.size() != 1) {
        return false;
    }
    owner_ = &document;
    door_ = document.selection().zones.front();
    return !document.doors().number() || editor_->project.awaitReport();
}

void DoorLinker::search() {
    if (const std::optional<std::string> level = takeDoor() ? askLevel() : std::nullopt) {
        askPlace(*level);
    }
}

void DoorLinker::pick() {
    if (const std::optional<std::string> level = takeDoor() ? askLevel() : std::nullopt) {
        pickIn(*level);
    }
}

std::optional<std::string> DoorLinker::askLevel() {
    const std::optional<std::size_t> own = owner_->doors().number();
    if (!own) {
        return std::string();
    }
    std::optional<std::string> chosen;
    std::vector<SearchRow> rows;
    const auto offer = [&](const std::string& text, const QString& note, const std::string& name) {
        rows.push_back({toQt(text).simplified(), note, {}, [&chosen, name] { chosen = name; }});
    };
    const Project& project = editor_->project.project();
    const LevelDoors::Exit* exit = owner_->doors().exitOf({false, door_});
    const std::size_t present = exit && exit->link && exit->link->to ? exit->link->to->level : *own;
    if (present != *own) {
        offer(project.levels[present].name, tr("Where it leads now"), project.levels[present].name);
    }
    offer(project.levels[*own].name, tr("This level"), {});
    for (std::size_t level = 0; level < project.levels.size(); ++level) {
        if (level != *own && level != present) {
            offer(project.levels[level].name, {}, project.levels[level].name);
        }
    }
    for (const std::string& scene : project.doors.scenes) {
        rows.push_back({toQt(scene).simplified(), tr("Scene in code"), {}, [this, scene] { leadTo(scene, {}, {}); }});
    }
    SearchDialog(tr("Destination: Level"), tr("Type the name of a level"), std::move(rows), {}, &editor_->window).ask();
    return chosen;
}

void DoorLinker::askPlace(const std::string& levelName) {
    const Level* level = &owner_->level();
    if (!levelName.empty()) {
        const std::optional<std::size_t> number = editor_->project.project().findLevel(levelName);
        level = number ? editor_->project.game().levels[*number].level.get() : nullptr;
    }
    std::vector<SearchRow> rows;
    if (level) {
        forEachItem(*level, [&](Slot slot, const auto& one) {
            const ItemRef item = refTo(slot, one);
            if (!levelName.empty() || item != ItemRef{false, door_}) {
                rows.push_back({toQt(distinctTitleOf(*level, item)).simplified(), toQt(one.type).simplified(),
                                item.isMarker ? tr("Marker") : tr("Zone"),
                                [this, levelName, id = one.id] { leadTo(levelName, id, {}); }});
            }
        });
        // Bodies mostly arrive at markers.
        std::ranges::rotate(rows, rows.end() - static_cast<std::ptrdiff_t>(markerCount(*level)));
    }
    std::vector<SearchRow> others{{tr("Click in the level…"), {}, {}, [this, levelName] { pickIn(levelName); }}};
    if (!levelName.empty()) {
        others.push_back({tr("Wherever the game decides"), {}, {}, [this, levelName] { leadTo(levelName, {}, {}); }});
    }
    rows.insert(rows.begin(), others.begin(), others.end());
    SearchDialog(levelName.empty() ? tr("Destination: Place") : tr("Destination: Place in %1").arg(toQt(levelName)),
                 tr("Type the name of a marker or zone"), std::move(rows), {}, &editor_->window)
        .ask();
}

void DoorLinker::pickIn(const std::string& levelName) {
    if (!levelName.empty()) {
        const std::optional<std::size_t> level = editor_->project.project().findLevel(levelName);
        if (level) {
            Q_EMIT editor_->project.goToRequested({.level = *level, .item = {}, .at = {}});
        }
        if (!level || !editor_->project.documentOf(*level)) {
            return;
        }
    }
    if (owner_ && owner_->level().zones.has(door_)) {
        picker_->begin(*owner_, door_, std::bind_front(&DoorLinker::takePick, this));
    }
}

void DoorLinker::takePick(Document& document, std::optional<ItemRef> item, Vec2 at) {
    std::string levelName;
    if (owner_ && &document != owner_) {
        const std::optional<std::size_t> level = document.doors().number();
        if (!level || !owner_->doors().number()) {
            Q_EMIT document.notice(tr("A door leads to another level only if both are in the open project."));
            return;
        }
        levelName = editor_->project.game().nameOf(*level);
    }
    if (item) {
        leadTo(levelName, readItem(document.level(), *item, [](const auto& one) { return one.id; }), {});
    } else {
        // A click is no finer than a pixel, unless the view is very close.
        const double step = editor_->canvas().camera().zoom > 8 ? 0 : 1;
        leadTo(levelName, {}, roundTo(std::max(step, document.level().settings.precision), at));
    }
}

void DoorLinker::leadTo(const std::string& levelName, const std::string& place, std::optional<Vec2> at) {
    if (!owner_ || !owner_->level().zones.has(door_)) {
        Q_EMIT editor_->document().notice(tr("The door is no longer there."));
        return;
    }
    trail_->show(*owner_);
    owner_->edit(owner_->level().zones[door_].door ? tr("Change Destination") : tr("Make Door"), [&](Edit& edit) {
        std::optional<Door>& door = edit.zones.modify(door_).door;
        door = Door{.level = levelName, .place = place, .at = at, .unknown = door ? door->unknown : Object()};
    });
    owner_->select(selectionOf(std::array{ItemRef{false, door_}}));
}

void DoorLinker::makeWayBack() {
    Document& here = editor_->document();
    const std::vector<ItemRef> items = here.selection().items(here.level());
    const std::optional<Link> link = items.size() == 1 ? trail_->linkToFollow(items.front()) : std::nullopt;
    if (!link) {
        return;
    }
    if (link->isBroken() || !link->to->at) {
        Q_EMIT here.notice(tr("A way back needs a place to start from. Give this door one to arrive at."));
        return;
    }
    const Spot& to = *link->to;
    const std::string levelName = to.level == link->level ? "" : editor_->project.game().nameOf(link->level);
    Zone back{
        .name =
            tr("To %1").arg(levelName.empty() ? placeLabel(here.level(), link->door) : toQt(levelName)).toStdString()};
    back.door = Door{.level = levelName,
                     .place = readItem(here.level(), link->door, [](const auto& one) { return one.id; }),
                     .at = {},
                     .unknown = {}};
    const Box bounds = here.itemBounds(link->door);
    const Vec2 half = link->door.isMarker ? Vec2{8, 8} : (bounds.max - bounds.min) / 2;
    Document* there = trail_->goThrough(*link);
    if (!there) {
        return;
    }
    for (const auto& [door, exit] : there->doors().exits()) {
        const bool leadsHere = exit.link && isWayBack(*exit.link, there->itemBounds(door), *link, bounds);
        if (leadsHere || door == to.item) {
            Q_EMIT there->notice(leadsHere ? tr("This is the way back already.")
                                           : tr("This is a door already, to %1.").arg(exit.destination));
            there->goTo(ItemRef(door));
            return;
        }
    }
    there->edit(tr("Make Way Back"), [&](Edit& edit) {
        if (to.item && !to.item->isMarker && edit.zones.has(to.item->slot)) {
            edit.zones.modify(to.item->slot).door = back.door;
        } else {
            // On a hidden or locked layer it could not be seen or selected.
            back.layer = edit.currentSettings().isEditable(there->pen().layer) ? there->pen().layer : "";
            back.shape = Shape::rect({edit.rounded(*to.at - half), edit.rounded(*to.at + half)});
            edit.zones.add(back);
        }
    });
}

} // namespace zonesmith
