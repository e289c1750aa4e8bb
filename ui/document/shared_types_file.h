#pragma once

#include "document.h"

#include <map>

namespace zonesmith {

/// Remembers shared types as they were read, so that a save writes only what was edited in this document.
class SharedTypesFile : public QObject {
    Q_OBJECT

public:
    explicit SharedTypesFile(Document& document);

    void remember(const SharedTypes& read) { originals_[read.file] = read.types; }
    /// Throws FileError.
    void save();

private:
    Document* document_;
    std::map<std::filesystem::path, std::vector<ZoneType>> originals_;
};

} // namespace zonesmith
