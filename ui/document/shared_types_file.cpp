#include "shared_types_file.h"

#include "zonesmith/format/types_file.h"

namespace zonesmith {

SharedTypesFile::SharedTypesFile(Document& document) : document_(&document) {
    if (const auto& shared = document.level().settings.sharedTypes) {
        remember(*shared);
    }
}

std::optional<std::vector<ZoneType>> SharedTypesFile::original() const {
    const auto& shared = document_->level().settings.sharedTypes;
    const auto found = shared ? originals_.find(shared->file) : originals_.end();
    return found == originals_.end() ? std::nullopt : std::optional(found->second);
}

void SharedTypesFile::setOriginal(std::optional<std::vector<ZoneType>> types) {
    originals_.clear();
    if (const auto& shared = document_->level().settings.sharedTypes; shared && types) {
        originals_[shared->file] = std::move(*types);
    }
}

void SharedTypesFile::save() {
    const auto& shared = document_->level().settings.sharedTypes;
    if (!shared || !shared->error.empty()) {
        return;
    }
    if (!originals_.contains(shared->file)) {
        saveSharedTypes(*shared, {});
    } else if (originals_[shared->file] != shared->types) {
        saveSharedTypes(*shared, originals_[shared->file]);
    }
    remember(*shared);
}

} // namespace zonesmith
