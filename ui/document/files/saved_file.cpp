#include "saved_file.h"

#include "long_work.h"
#include "types_link.h"
#include "zonesmith/base/file_stamp.h"
#include "zonesmith/model/level_file.h"

#include <QUndoStack>

namespace zonesmith {
namespace {

/// Slots are file order, so the new items fill the old ones' places in turn.
template <class Item> void replaceItems(Draft<Item>& draft, const Collection<Item>& old, const Collection<Item>& next) {
    const std::vector<Slot> places = old.usedSlots();
    auto place = places.begin();
    next.forEach([&](Slot, const Item& item) {
        if (place == places.end()) {
            draft.add(item);
        } else if (const Slot slot = *place++; old[slot] != item) {
            draft.modify(slot) = item;
        }
    });
    std::for_each(place, places.end(), [&](Slot slot) { draft.remove(slot); });
}

template <class Item> std::vector<std::string> idsInSlots(const Collection<Item>& items, const std::vector<Slot>& at) {
    std::vector<std::string> ids(at.size());
    std::ranges::transform(at, ids.begin(), [&](Slot slot) { return items[slot].id; });
    return ids;
}

template <class Item>
std::vector<Slot> slotsWithIds(const Collection<Item>& items, const std::vector<std::string>& ids) {
    std::vector<Slot> found;
    for (const std::string& id : ids) {
        if (const std::optional<Slot> slot = items.find(id)) {
            found.push_back(*slot);
        }
    }
    return found;
}

} // namespace

std::string stampOf(const QString& path) { return stampOfFile(pathFromQt(path)); }

SavedFile::SavedFile(Document& document) : document_(&document) {
    setStamp(stampOf(document.path()));
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { isOnlyLost_ = false; });
}

void SavedFile::setStamp(std::string stamp) {
    stamp_ = std::move(stamp);
    noted_ = lastSeen_ = stamp_;
}

bool SavedFile::isChanged() const {
    const std::string present = stampOf(document_->path());
    return !present.empty() && present != stamp_;
}

bool SavedFile::hasSettledChange() {
    const std::string previous = std::exchange(lastSeen_, stampOf(document_->path()));
    return lastSeen_ == previous && lastSeen_ != noted_;
}

void SavedFile::note() { noted_ = stampOf(document_->path()); }

void SavedFile::markLost() {
    isOnlyLost_ = !hasEdits();
    document_->undoStack().resetClean();
}

bool SavedFile::reload() {
    // Taken first, so that a change during the reading is seen as another.
    std::string read = stampOf(document_->path());
    Level next;
    if (!runLongWork(tr("Reloading %1").arg(document_->displayName()),
                     [&] { next = readLevelFile(pathFromQt(document_->path())); })) {
        return false;
    }
    document_->cancelPreview();
    if (std::optional<SharedTypes>& shared = next.settings.sharedTypes) {
        // So the step holds only the dropping of this level's own edits, which is all that its undo brings back.
        shared = document_->typesLink().readWithoutOwnEdits(shared->file);
    }
    const Level& level = document_->level();
    const std::vector<std::string> zones = idsInSlots(level.zones, document_->selection().zones);
    const std::vector<std::string> probes = idsInSlots(level.probes, document_->selection().probes);
    document_->edit(tr("Reload"), [&](Edit& edit) {
        replaceItems(edit.zones, level.zones, next.zones);
        replaceItems(edit.probes, level.probes, next.probes);
        edit.settings() = next.settings;
    });
    document_->select({.zones = slotsWithIds(level.zones, zones), .probes = slotsWithIds(level.probes, probes)});
    setStamp(std::move(read));
    document_->undoStack().setClean();
    return true;
}

} // namespace zonesmith
