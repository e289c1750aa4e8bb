#pragma once

#include "zonesmith/model/settings.h"
#include "zonesmith/model/types_merge.h"

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace zonesmith {

/// An edit of shared types, which can be made again or taken back among later changes.
struct TypesEdit {
    TypeList before;
    TypeList after;
    std::size_t changesSeen = 0; ///< How often the file had changed on disk by then.

    [[nodiscard]] TypesEdit reversed() const { return {after, before, changesSeen}; }
};

/// A types file as a document of its own: what is on disk, with the unsaved edits of all who have it open.
class SharedTypesFile : public QObject {
    Q_OBJECT

public:
    explicit SharedTypesFile(SharedTypes read);

    /// While the file can't be read, the types stay as they were, beside the error.
    [[nodiscard]] const SharedTypes& present() const { return present_; }
    [[nodiscard]] const TypeList& onDisk() const { return onDisk_; }
    /// What the unsaved edits were made to, from before any clash. None for a file that is still to be made.
    [[nodiscard]] std::optional<TypeList> base() const;
    [[nodiscard]] bool isModified() const { return isNew_ || present_.types != onDisk_; }

    TypesEdit edit(TypeList types);
    /// Takes in edits that were made to an earlier version, as after a crash.
    TypesEdit takeIn(const TypeList& base, const TypeList& edited);
    /// `types` with the edit made again, but for what someone else has changed since.
    [[nodiscard]] TypeList replayed(const TypesEdit& edit, const TypeList& types) const;
    /// If the file is missing, the next save makes it.
    void create();

    /// Whether another version is on disk, and has stayed since the previous call.
    [[nodiscard]] bool hasSettledChange();
    /// Merges in what is on disk now.
    void refresh();
    /// Where unsaved edits contradict the file, a line each. Until they are settled, the edits show.
    [[nodiscard]] std::vector<std::string> clashes() const { return typeDifferences(present_.types, yielding_); }
    void settle(TypesSide winner);

    /// Writes the present types, on any thread. Both this and the result throw FileError, as for a clash.
    [[nodiscard]] std::function<void()> writer() const;
    void markSaved();

Q_SIGNALS:
    void changed();
    /// Comes just before `changed`.
    void saved();
    void notice(const QString& message);

private:
    void announce();

    SharedTypes present_;
    TypeList yielding_; ///< The present types, had the file won each clash.
    TypeList onDisk_;
    TypeList base_;
    std::vector<std::pair<TypeList, TypeList>> changesOnDisk_; ///< Before and after each that was not our save.
    std::string stamp_;
    std::string lastSeen_;
    bool isNew_ = false;
};

/// The types files that are open in a window. Each stays open while someone holds it.
class SharedTypesFiles {
public:
    /// Up to date with the disk. `read` is what the caller knows of the file, for when it can no longer be read.
    [[nodiscard]] std::shared_ptr<SharedTypesFile> open(const SharedTypes& read);
    void refreshChanged();

private:
    std::map<std::filesystem::path, std::weak_ptr<SharedTypesFile>> files_;
};

} // namespace zonesmith
