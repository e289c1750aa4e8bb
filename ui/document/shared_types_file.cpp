#include "shared_types_file.h"

#include "zonesmith/format/types_file.h"

namespace zonesmith {

SharedTypesFile::SharedTypesFile(Document& document) : document_(&document) {
    if (const auto& shared = document.level().settings.sharedTypes) {
        remember(*shared);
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
