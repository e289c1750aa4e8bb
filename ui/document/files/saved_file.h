#pragma once

#include "document.h"

namespace zonesmith {

/// Tells versions of a file apart, by size and time. Empty when there is no file.
[[nodiscard]] std::string stampOf(const QString& path);

/// Knows which version of its file a document came from, and reads another.
class SavedFile : public QObject {
    Q_OBJECT

public:
    explicit SavedFile(Document& document);

    /// The version that was last read or written.
    [[nodiscard]] const std::string& stamp() const { return stamp_; }
    void setStamp(std::string stamp);
    /// Whether saving would replace a version that this document has not read.
    [[nodiscard]] bool isChanged() const;

    /// Whether another version than the last one noted is there, and has stayed since the previous call.
    [[nodiscard]] bool hasSettledChange();
    /// The user has been told of the present version.
    void note();

    /// Marks the document modified, as no file holds it any more.
    void markLost();
    /// Modified, and not only by `markLost`.
    [[nodiscard]] bool hasEdits() const { return document_->isModified() && !isOnlyLost_; }

    /// Makes the level that of the file, as one undo step. Nothing changes if it is given up or throws FileError.
    [[nodiscard]] bool reload();

private:
    Document* document_;
    std::string stamp_;
    std::string noted_;
    std::string lastSeen_;
    bool isOnlyLost_ = false;
};

} // namespace zonesmith
