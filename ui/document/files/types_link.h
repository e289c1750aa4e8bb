#pragma once

#include "document.h"
#include "shared_types_file.h"

namespace zonesmith {

/// Ties a level to its types file. The level's settings only mirror that file: an edit of them is passed on to it,
/// and the level's history holds that edit, never a copy of the types to go back to.
class TypesLink : public QObject {
    Q_OBJECT

public:
    using Edits = std::vector<std::pair<SharedTypesFile*, TypesEdit>>;

    explicit TypesLink(Document& document) : document_(&document) {}

    /// Before `join`: the level's shared types hold unsaved edits to `base`, or without one to a file not yet made.
    void markRecovered(std::optional<TypeList> base);
    /// Shares these files with a window's other levels. It comes before any edit of shared types.
    void join(std::shared_ptr<SharedTypesFiles> files);

    /// Null when the level links none.
    [[nodiscard]] SharedTypesFile* file();
    /// Any types file as it is now, with the unsaved edits of every open level.
    [[nodiscard]] SharedTypes read(const std::filesystem::path& path);
    /// The same, less this level's.
    [[nodiscard]] SharedTypes readWithoutOwnEdits(const std::filesystem::path& path);
    [[nodiscard]] bool hasUnsavedEdits() const { return hasUnsavedEdits_; }
    /// The file that a save of this level writes, up to date with the disk, or null.
    [[nodiscard]] SharedTypesFile* fileToSave();

    /// Passes on what a change, which the level has taken, does to shared types.
    [[nodiscard]] Edits publish(const Change& change);
    /// A change from the history, made to leave shared types as they are now.
    [[nodiscard]] Change withPresentTypes(Change change);
    void redo(const Edits& edits);
    void undo(const Edits& edits);
    /// Takes back this level's unsaved edits.
    Edits discard();

private:
    SharedTypesFile& open(const SharedTypes& known);
    [[nodiscard]] SharedTypes mirrorOf(const SharedTypes& known);
    [[nodiscard]] TypeList withoutOwnEdits(const SharedTypesFile& from) const;
    void edit(SharedTypesFile& target, TypeList types, Edits& made);
    Edits discardAllBut(const SharedTypesFile* kept);
    void follow();

    Document* document_;
    std::shared_ptr<SharedTypesFiles> files_ = std::make_shared<SharedTypesFiles>();
    /// All that the level has linked, since its history may go back to them.
    std::map<std::filesystem::path, std::shared_ptr<SharedTypesFile>> opened_;
    Edits unsaved_;
    bool hasUnsavedEdits_ = false;
    bool isRecovered_ = false;
    std::optional<TypeList> recoveredBase_;
};

} // namespace zonesmith
