#include "autosave.h"

#include "saved_file.h"
#include "types_link.h"

#include <QUndoStack>

namespace zonesmith {
namespace {

template <class Item> std::vector<std::shared_ptr<const Item>> shareSlots(const Collection<Item>& items) {
    std::vector<std::shared_ptr<const Item>> shared(items.slotCount());
    for (Slot slot = 0; slot < items.slotCount(); ++slot) {
        shared[slot] = items.share(slot);
    }
    return shared;
}

template <class Item> void fillSlots(Collection<Item>& items, const std::vector<std::shared_ptr<const Item>>& shared) {
    items.reserve(shared.size());
    for (const auto& item : shared) {
        items.put(items.slotCount(), item);
    }
}

/// Takes only pointers now, and leaves the rest of the copy to the thread that calls the result.
std::function<Snapshot()> captureSnapshot(Document& document) {
    const SharedTypesFile* types = document.typesLink().file();
    const Level& level = document.level();
    return [zones = shareSlots(level.zones), probes = shareSlots(level.probes), drag = document.previewed(),
            head = Snapshot{.level = {.settings = level.settings},
                            .file = pathFromQt(document.path()),
                            .fileStamp = document.savedFile().stamp(),
                            .sharedTypesAsRead = types ? types->base() : std::nullopt}] {
        Snapshot snapshot = head;
        fillSlots(snapshot.level.zones, zones);
        fillSlots(snapshot.level.probes, probes);
        drag.reversed().applyTo(snapshot.level);
        return snapshot;
    };
}

} // namespace

Autosave::Autosave(Document& document, std::shared_ptr<RecoveryFile> file, std::chrono::milliseconds delay)
    : document_(&document), file_(std::move(file)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document, &Document::fileStateChanged, this, &Autosave::schedule);
    if (document.isModified()) {
        schedule();
    }
}

void Autosave::discard() {
    timer_.stop();
    worker_.start(
        [file = file_](const Progress&) {
            file->remove();
            return JobRunner::Delivery();
        },
        [this](const std::exception_ptr& failure) { Q_EMIT document_->notice(toQt(causeOf(failure))); });
}

void Autosave::schedule() {
    if (!document_->isModified()) {
        discard();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
}

void Autosave::write() {
    if (std::exchange(isWriting_, true)) {
        timer_.start();
        return;
    }
    const int index = document_->undoStack().index();
    worker_.start(
        [this, index, file = file_, snapshot = captureSnapshot(*document_)](const Progress&) -> JobRunner::Delivery {
            file->write(snapshot());
            return [this, index] { finish(index, {}); };
        },
        [this, index](const std::exception_ptr& failure) { finish(index, toQt(causeOf(failure))); });
}

void Autosave::finish(int undoIndex, const QString& error) {
    isWriting_ = false;
    const bool wasFailing = std::exchange(isFailing_, !error.isEmpty());
    if (!isFailing_) {
        Q_EMIT written(undoIndex);
        return;
    }
    if (!wasFailing) {
        Q_EMIT document_->notice(tr("Unsaved changes can't be kept for recovery. %1").arg(error));
    }
    if (document_->isModified() && !timer_.isActive()) {
        timer_.start();
    }
}

} // namespace zonesmith
