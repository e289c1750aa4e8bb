#include "shared_types_file.h"

#include "conversions.h"
#include "saved_file.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/model/types_merge.h"

#include <QFileInfo>

#include <span>

namespace zonesmith {

SharedTypesFile::SharedTypesFile(SharedTypes read)
    : present_(std::move(read)), yielding_(present_.types), onDisk_(present_.types), base_(present_.types) {}

std::optional<TypeList> SharedTypesFile::base() const { return isNew_ ? std::nullopt : std::optional(base_); }

TypesEdit SharedTypesFile::edit(TypeList types) {
    TypesEdit made{present_.types, types, changesOnDisk_.size()};
    yielding_ = mergeTypes(present_.types, types, yielding_, TypesSide::Theirs);
    present_.types = std::move(types);
    announce();
    return made;
}

TypesEdit SharedTypesFile::takeIn(const TypeList& base, const TypeList& edited) {
    TypesEdit made{present_.types, mergeTypes(base, edited, present_.types, TypesSide::Mine), changesOnDisk_.size()};
    yielding_ = mergeTypes(base, edited, yielding_, TypesSide::Theirs);
    present_.types = made.after;
    base_ = base;
    announce();
    return made;
}

TypeList SharedTypesFile::replayed(const TypesEdit& edit, const TypeList& types) const {
    TypeList from = edit.before;
    TypeList to = edit.after;
    // Comparing values alone would take back a teammate's change that happens to equal this one.
    for (const auto& [before, after] : std::span(changesOnDisk_).subspan(edit.changesSeen)) {
        from = mergeTypes(before, from, after, TypesSide::Mine);
        to = mergeTypes(before, to, after, TypesSide::Theirs);
    }
    return mergeTypes(from, to, types, TypesSide::Theirs);
}

void SharedTypesFile::create() {
    if (!present_.error.empty() && !QFileInfo::exists(pathToQt(present_.file))) {
        isNew_ = true;
        present_.error.clear();
        announce();
    }
}

bool SharedTypesFile::hasSettledChange() {
    const std::string previous = std::exchange(lastSeen_, stampOf(pathToQt(present_.file)));
    return lastSeen_ == previous && lastSeen_ != stamp_;
}

void SharedTypesFile::refresh() {
    // Taken first, so that a change during the reading is seen as another.
    stamp_ = stampOf(pathToQt(present_.file));
    if (isNew_ && stamp_.empty()) {
        return;
    }
    isNew_ = false;
    SharedTypes read = loadSharedTypes(present_.file);
    present_.error = read.error;
    if (read.error.empty()) {
        present_.unknown = read.unknown;
    }
    const bool isNews = read.error.empty() && read.types != onDisk_;
    if (isNews) {
        present_.types = mergeTypes(onDisk_, present_.types, read.types, TypesSide::Mine);
        yielding_ = mergeTypes(onDisk_, yielding_, read.types, TypesSide::Theirs);
        changesOnDisk_.emplace_back(onDisk_, read.types);
        onDisk_ = std::move(read.types);
    }
    announce();
    if (isNews) {
        const QString message = clashes().empty()
                                    ? tr("Reloaded %1")
                                    : tr("%1 has changed where you edited it. Saving asks which to keep.");
        Q_EMIT notice(message.arg(pathToQt(present_.file.filename())));
    }
}

void SharedTypesFile::settle(TypesSide winner) {
    if (winner == TypesSide::Theirs) {
        present_.types = yielding_;
    }
    yielding_ = present_.types;
    announce();
}

std::function<void()> SharedTypesFile::writer() const {
    if (const std::vector<std::string> lines = clashes(); !lines.empty()) {
        throw FileError(present_.file, "", "it has changed where you edited it: " + lines.front());
    }
    return [shared = SharedTypes{present_.file, present_.types, {}, present_.unknown}, original = onDisk_] {
        saveSharedTypesUnlessClash(shared, original);
    };
}

void SharedTypesFile::markSaved() {
    isNew_ = false;
    onDisk_ = present_.types;
    Q_EMIT saved();
    // The save may have met a later version, and merged with it.
    refresh();
}

void SharedTypesFile::announce() {
    if (clashes().empty()) {
        yielding_ = present_.types;
        base_ = onDisk_;
    }
    Q_EMIT changed();
}

std::shared_ptr<SharedTypesFile> SharedTypesFiles::open(const SharedTypes& read) {
    std::weak_ptr<SharedTypesFile>& held = files_[realPath(read.file)];
    std::shared_ptr<SharedTypesFile> file = held.lock();
    if (!file) {
        held = file = std::make_shared<SharedTypesFile>(read);
    }
    file->refresh();
    return file;
}

void SharedTypesFiles::refreshChanged() {
    for (const auto& [path, held] : files_) {
        if (const auto file = held.lock(); file && file->hasSettledChange()) {
            file->refresh();
        }
    }
}

} // namespace zonesmith
