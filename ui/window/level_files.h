#pragma once

#include "types_link.h"
#include "workspace.h"

namespace zonesmith {

/// Opens, saves and closes levels, asking before anything is lost and saying why when a file fails.
///
/// Each function returns whether it went through.
class LevelFiles : public QObject {
    Q_OBJECT

public:
    explicit LevelFiles(Workspace& workspace);

    /// A level, or a Tiled or LDtk map.
    bool open(const QString& path);
    /// As an untitled level, without the export targets, which would write beside the original.
    bool openCopy(const QString& path);
    /// In place of the current tab, if that is an untouched new level.
    void show(std::unique_ptr<Document> document);
    bool save(Document& document);
    /// A level that has no file yet is offered one in `newFolder`, if that is given.
    bool saveAs(Document& document, const QString& newFolder = {});
    /// Every modified level. It stops at the first that is not saved.
    bool saveAll();
    bool close(LevelView& view);
    /// All or none.
    bool closeAll(const std::vector<LevelView*>& views);
    /// Offers to save every modified level.
    bool mayQuit();

    /// The latest first.
    [[nodiscard]] static QStringList recent();
    static void remember(const QString& path);
    /// Where file dialogs start.
    [[nodiscard]] QString folder() const;

private:
    /// Offers the levels that lie over it already, or makes a new one. Throws FileError or Cancelled.
    bool openMap(const QString& path);
    bool write(Document& document, const QString& path);
    /// Discard takes back the level's edits of shared types at once, and adds that to `discarded`.
    bool mayDiscard(LevelView& view, TypesLink::Edits& discarded);
    bool mayDiscardAll(std::vector<LevelView*> views);

    Workspace* workspace_;
};

} // namespace zonesmith
