#include "types_link.h"

namespace zonesmith {

void TypesLink::markRecovered(std::optional<TypeList> base) {
    isRecovered_ = true;
    recoveredBase_ = std::move(base);
}

void TypesLink::join(std::shared_ptr<SharedTypesFiles> files) {
    files_ = std::move(files);
    const std::optional<SharedTypes> shared = document_->level().settings.sharedTypes;
    if (shared && isRecovered_ && shared->types != recoveredBase_) {
        const TypeList base = recoveredBase_.value_or(TypeList());
        SharedTypesFile& linked = open({.file = shared->file, .types = base});
        if (!recoveredBase_) {
            linked.create();
        }
        unsaved_.emplace_back(&linked, linked.takeIn(base, shared->types));
    }
    follow();
}

SharedTypesFile* TypesLink::file() {
    const std::optional<SharedTypes>& shared = document_->level().settings.sharedTypes;
    return shared ? &open(*shared) : nullptr;
}

SharedTypes TypesLink::read(const std::filesystem::path& path) {
    open({.file = path}).refresh();
    return mirrorOf({.file = path});
}

SharedTypes TypesLink::readWithoutOwnEdits(const std::filesystem::path& path) {
    SharedTypes shared = read(path);
    shared.types = withoutOwnEdits(open(shared));
    return shared;
}

SharedTypesFile* TypesLink::fileToSave() {
    SharedTypesFile* linked = file();
    if (!linked) {
        return nullptr;
    }
    linked->refresh();
    // This level's zones may rely on another's edits, but that one's trouble with the file must not hold it up.
    const bool isClear = linked->present().error.empty() && linked->clashes().empty();
    return linked->isModified() && (hasUnsavedEdits_ || isClear) ? linked : nullptr;
}

TypesLink::Edits TypesLink::publish(const Change& change) {
    if (!change.settings.after || change.settings.before->sharedTypes == change.settings.after->sharedTypes) {
        return {};
    }
    const std::optional<SharedTypes>& before = change.settings.before->sharedTypes;
    const std::optional<SharedTypes>& after = change.settings.after->sharedTypes;
    Edits made;
    if (after) {
        const bool wasLinked = before && before->file == after->file;
        SharedTypesFile& linked = open(wasLinked ? *before : SharedTypes{.file = after->file});
        if (after->error.empty()) {
            linked.create();
        }
        if (wasLinked || after->error.empty()) {
            const TypeList& base = wasLinked ? before->types : linked.onDisk();
            edit(linked, mergeTypes(base, after->types, linked.present().types, TypesSide::Mine), made);
        }
    }
    std::ranges::move(discardAllBut(file()), std::back_inserter(made));
    return made;
}

Change TypesLink::withPresentTypes(Change change) {
    if (change.settings.after) {
        Settings after = *change.settings.after;
        if (after.sharedTypes) {
            after.sharedTypes = mirrorOf(*after.sharedTypes);
        }
        change.settings.before = std::make_shared<const Settings>(document_->level().settings);
        change.settings.after = std::make_shared<const Settings>(std::move(after));
    }
    return change;
}

void TypesLink::redo(const Edits& edits) {
    Edits made;
    for (const auto& [target, one] : edits) {
        edit(*target, target->replayed(one, target->present().types), made);
        const TypeList& now = target->present().types;
        if (!typeDifferences(mergeTypes(one.before, one.after, now, TypesSide::Mine), now).empty()) {
            Q_EMIT document_->notice(tr("What others have changed in %1 since stays as it is.")
                                         .arg(pathToQt(target->present().file.filename())));
        }
    }
    if (!unsaved_.empty()) {
        discardAllBut(file());
    }
}

void TypesLink::undo(const Edits& edits) {
    Edits back;
    for (auto one = edits.rbegin(); one != edits.rend(); ++one) {
        back.emplace_back(one->first, one->second.reversed());
    }
    redo(back);
}

TypesLink::Edits TypesLink::discard() { return discardAllBut(nullptr); }

TypesLink::Edits TypesLink::discardAllBut(const SharedTypesFile* kept) {
    Edits made;
    for (const auto& [path, other] : opened_) {
        if (other.get() != kept) {
            edit(*other, withoutOwnEdits(*other), made);
        }
    }
    std::erase_if(unsaved_, [&](const auto& one) { return one.first != kept; });
    follow();
    return made;
}

SharedTypesFile& TypesLink::open(const SharedTypes& known) {
    if (const auto found = opened_.find(known.file); found != opened_.end()) {
        return *found->second;
    }
    SharedTypesFile* opened = opened_.emplace(known.file, files_->open(known)).first->second.get();
    connect(opened, &SharedTypesFile::changed, this, &TypesLink::follow);
    connect(opened, &SharedTypesFile::saved, this,
            [this, opened] { std::erase_if(unsaved_, [&](const auto& one) { return one.first == opened; }); });
    connect(opened, &SharedTypesFile::notice, this, [this, opened](const QString& message) {
        if (opened == file()) {
            Q_EMIT document_->notice(message);
        }
    });
    return *opened;
}

SharedTypes TypesLink::mirrorOf(const SharedTypes& known) {
    SharedTypes mirror = open(known).present();
    // Another level may reach the same file by another path.
    mirror.file = known.file;
    return mirror;
}

TypeList TypesLink::withoutOwnEdits(const SharedTypesFile& from) const {
    TypeList types = from.present().types;
    for (auto one = unsaved_.rbegin(); one != unsaved_.rend(); ++one) {
        if (one->first == &from) {
            types = from.replayed(one->second.reversed(), types);
        }
    }
    return types;
}

void TypesLink::edit(SharedTypesFile& target, TypeList types, Edits& made) {
    if (types != target.present().types) {
        made.emplace_back(&target, target.edit(std::move(types)));
        unsaved_.push_back(made.back());
    }
}

void TypesLink::follow() {
    const SharedTypesFile* linked = file();
    const bool hadEdits = std::exchange(hasUnsavedEdits_, linked && linked->isModified() &&
                                                              withoutOwnEdits(*linked) != linked->present().types);
    if (linked) {
        document_->mirrorTypes(mirrorOf(*document_->level().settings.sharedTypes));
    }
    if (linked || hadEdits) {
        Q_EMIT document_->fileStateChanged();
    }
}

} // namespace zonesmith
