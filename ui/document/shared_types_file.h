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
    /// Those of the level's present types file. None if it is still to be made.
    [[nodiscard]] std::optional<std::vector<ZoneType>> original() const;
    void setOriginal(std::optional<std::vector<ZoneType>> types);
    /// Throws FileError.
    void save();

private:
    Document* document_;
    std::map<std::filesystem::path, std::vector<ZoneType>> originals_;
};

} // namespace zonesmith
