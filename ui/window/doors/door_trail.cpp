#include "door_trail.h"

#include "editor.h"
#include "level_doors.h"
#include "picking.h"

namespace zonesmith {

DoorTrail::DoorTrail(Editor& editor) : QObject(&editor.workspace), editor_(&editor) {}

std::optional<ItemRef> DoorTrail::doorInHand() const {
    Document& document = editor_->document();
    std::vector<ItemRef> items = document.selection().items(document.level());
    if (const std::optional<ToolInput> pointer = editor_->canvas().pointer()) {
        if (const std::optional<Slot> probe = probeAt(document, *pointer)) {
            items.push_back({true, *probe});
        }
        for (const Slot zone : zonesAt(document, *pointer)) {
            items.push_back({false, zone});
        }
    }
    const auto door = std::ranges::find_if(items, [&](ItemRef item) { return document.doors().exitOf(item); });
    return door == items.end() ? std::nullopt : std::optional(*door);
}

void DoorTrail::follow() {
    if (editor_->document().doors().number() && !editor_->project.awaitReport()) {
        return;
    }
    if (const std::optional<ItemRef> door = doorInHand(); !door) {
        Q_EMIT editor_->document().notice(tr("To follow a door, select it or point at it."));
    } else if (const std::optional<Link> link = linkToFollow(*door)) {
        const QString remark = editor_->document().doors().exitOf(*door)->remark;
        if (Document* there = goThrough(*link); there && !remark.isEmpty()) {
            Q_EMIT there->notice(remark);
        }
    }
}

std::optional<Link> DoorTrail::linkToFollow(ItemRef door) {
    Document& document = editor_->document();
    if (document.doors().number() && !editor_->project.awaitReport()) {
        return std::nullopt;
    }
    const LevelDoors::Exit* exit = document.doors().exitOf(door);
    if (exit && exit->link && exit->link->to) {
        return exit->link;
    }
    Q_EMIT document.notice(exit ? exit->remark : tr("That is not a door."));
    return std::nullopt;
}

Document* DoorTrail::goThrough(const Link& link) {
    Document& from = editor_->document();
    Step step{&from, from.path(), readItem(from.level(), link.door, [](const auto& one) { return one.id; }),
              editor_->canvas().camera()};
    const Spot& to = *link.to;
    Document* there = &from;
    if (to.level != link.level) {
        Q_EMIT editor_->project.goToRequested({.level = to.level, .item = {}, .at = {}});
        there = editor_->project.documentOf(to.level);
    }
    if (!there) {
        return nullptr;
    }
    steps_.push_back(std::move(step));
    there->select({});
    if (to.item && hasItem(there->level(), *to.item)) {
        there->select(selectionOf({&*to.item, 1}));
    }
    if (to.at) {
        // At the same scale, so that it feels like a step through the door.
        editor_->canvas().lookAt(*to.at, steps_.back().camera.zoom);
    }
    editor_->canvas().setFocus();
    return there;
}

void DoorTrail::goBack() {
    if (steps_.empty()) {
        return;
    }
    const Step step = std::move(steps_.back());
    steps_.pop_back();
    if (step.document) {
        show(*step.document);
    } else if (step.path.isEmpty() || !editor_->files.open(step.path)) {
        Q_EMIT editor_->document().notice(tr("The level that you came from is gone."));
        return;
    }
    if (const std::optional<ItemRef> door = findItem(editor_->document().level(), step.door)) {
        editor_->document().select(selectionOf({&*door, 1}));
    }
    editor_->canvas().lookAt(step.camera.center, step.camera.zoom);
    editor_->canvas().setFocus();
}

void DoorTrail::show(const Document& document) {
    for (LevelView* view : editor_->workspace.views()) {
        if (&view->document() == &document) {
            editor_->workspace.setCurrentWidget(view);
        }
    }
}

} // namespace zonesmith
