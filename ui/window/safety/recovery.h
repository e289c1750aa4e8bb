#pragma once

#include "autosave.h"
#include "editor.h"

#include <map>

namespace zonesmith {

/// Keeps a window's unsaved work in a folder, and offers what an editor that was killed left there.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Editor& editor, QString folder = userFolder(),
                      std::chrono::milliseconds delay = std::chrono::seconds(2));
    /// Removes the snapshots if the window was closed, since the user has then saved or discarded each level.
    ~Recovery() override;

    [[nodiscard]] static QString userFolder();

    /// Asks only if there is something to recover.
    void offer();
    [[nodiscard]] Autosave& autosaveOf(LevelView& view) const { return *autosaves_.at(&view); }

private:
    void protect(LevelView& view);
    void restore(Snapshot snapshot, std::shared_ptr<RecoveryFile> file);

    Editor* editor_;
    QString folder_;
    std::chrono::milliseconds delay_;
    std::map<LevelView*, std::unique_ptr<Autosave>> autosaves_;
};

} // namespace zonesmith
