#pragma once

#include "shared_types_file.h"
#include "workspace.h"

#include <QTimer>

namespace zonesmith {

/// Follows the files of the open levels, and the types files that they share. It polls, which also works across
/// renames, links and network drives.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// Belongs to the workspace.
    explicit DiskWatch(Workspace& workspace);

private:
    void look();
    void respond(Document& document);
    [[nodiscard]] bool wantsReload(const Document& document) const;

    Workspace* workspace_;
    std::shared_ptr<SharedTypesFiles> typesFiles_ = std::make_shared<SharedTypesFiles>();
    QTimer timer_{this};
};

/// Says why when it can't.
void reloadLevel(Document& document, QWidget* parent);

/// Asks before a save replaces changes made elsewhere. Throws FileError for a file of a newer version.
[[nodiscard]] bool maySaveOver(Document& document, const QString& path, QWidget* parent);

/// Asks whose version stays where the level's edits of shared types clash with the file. False for Cancel.
[[nodiscard]] bool settleTypeClashes(Document& document, QWidget* parent);

} // namespace zonesmith
