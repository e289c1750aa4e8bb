#pragma once

#include "workspace.h"

#include <QTimer>

namespace zonesmith {

/// Follows the files of the open levels. It polls, which also works across renames, links and network drives.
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
    QTimer timer_{this};
};

/// Says why when it can't.
void reloadLevel(Document& document, QWidget* parent);

/// Asks before a save replaces changes made elsewhere. Throws FileError for a file of a newer version.
[[nodiscard]] bool maySaveOver(Document& document, const QString& path, QWidget* parent);

} // namespace zonesmith
