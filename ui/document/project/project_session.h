#pragma once

#include "file_poller.h"
#include "job_runner.h"
#include "report_update.h"
#include "zonesmith/checks/game_checks.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <set>

namespace zonesmith {

class Document;

/// The project that is open in a window, if any. It keeps its report current in the background, with open levels as
/// they are in their tabs, and all else as it is on disk.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    ProjectSession();
    ~ProjectSession() override;

    /// Reads only the project file before it returns. Throws FileError, and then stays as it was.
    void open(const QString& path);
    void close();
    [[nodiscard]] bool isOpen() const { return shown_ != nullptr; }
    /// Empty when none is open.
    [[nodiscard]] QString path() const;

    /// Its game has the project at once. Its levels are null until they are read, and their reports until they are
    /// checked. It is replaced before each `changed`, but never during long work. The session must be open.
    [[nodiscard]] const GameReport& report() const { return *shown_; }
    [[nodiscard]] const Game& game() const { return report().game; }
    [[nodiscard]] const Project& project() const { return *game().project; }
    /// The same, for as long as it is wanted. Null when none is open.
    [[nodiscard]] std::shared_ptr<const GameReport> shareReport() const { return shown_; }

    /// Whether the report may still lag the tabs or the disk. Until then nothing may be shown as a pass.
    [[nodiscard]] bool isChecking() const { return isOpen() && (underWay_ || !waiting_.empty()); }
    /// How far the present check is, from 0 to 1.
    [[nodiscard]] double share() const { return jobs_.share(); }
    /// The report then lags until `resume` or `awaitReport`.
    void stop();
    void resume();
    [[nodiscard]] bool isStopped() const { return isStopped_; }
    /// Why the project file can no longer be read, or why checking has stopped by itself. Usually empty.
    [[nodiscard]] QString trouble() const { return fileTrouble_.isEmpty() ? checkTrouble_ : fileTrouble_; }
    /// Long work, after which the report is current. Returns false when it was given up.
    [[nodiscard]] bool awaitReport();

    /// The versions of the files that the report's levels were read from, less those that wait to be read again.
    [[nodiscard]] FileStamps currentFiles() const;

    /// Changes the project as it is on disk now, and saves it at once. Throws FileError.
    void editProject(const std::function<void(Project&)>& editing);
    /// For a dialog, during which the disk is not followed. It won't replace what someone else has changed meanwhile.
    template <class Part> void replaceInProject(Part Project::* part, const Part& edited) {
        const Part shown = project().*part;
        if (edited != shown) {
            editProject([&](Project& onDisk) {
                refuseUnless(onDisk.*part == shown);
                onDisk.*part = edited;
            });
        }
    }
    /// Call after writing files of the game. Open levels among them that had no other edits are reloaded.
    void takeDiskChanges();

    /// The window tells it of every document. It lets go of one that is destroyed.
    void watch(Document& document);
    [[nodiscard]] std::optional<std::size_t> levelOf(const Document& document) const;
    /// Null for a level that is not open.
    [[nodiscard]] Document* documentOf(std::size_t level) const;

Q_SIGNALS:
    /// A project was opened or closed, or there is a new report. Levels may have other numbers than before.
    void changed();
    /// `isChecking`, `isStopped` or `trouble` may be different. It also follows each `changed`.
    void statusChanged();
    /// Anyone may emit these. The window opens the level and shows the spot, or tells the user.
    void goToRequested(const zonesmith::Spot& spot);
    void notice(const QString& message);

private:
    struct Tab {
        Document* document = nullptr;
        QString path;
        std::optional<std::size_t> level;
        std::shared_ptr<const Level> snapshot; ///< Null after an edit.
    };

    [[nodiscard]] Tab& tabOf(const Document& document);
    void takeEdit(Document& document);
    void takeMove(Document& document);
    void letGo(const Document* document);
    void takeChangedFiles(const std::set<std::filesystem::path>& files);
    void takeProject(Project project);
    void refuseUnless(bool isAsShown) const;
    void adoptTabs();
    void tick();
    void schedule();
    void startIfFree();
    void takeUpdate();
    void publish();
    [[nodiscard]] bool mayChangeLevels() const;

    std::shared_ptr<const GameReport> checked_; ///< What the last job gave. Its project may be an older one.
    std::shared_ptr<const GameReport> shown_;
    std::vector<Tab> tabs_;
    Staleness waiting_;
    std::optional<Staleness> underWay_;
    std::optional<ReportUpdate> arrived_;
    bool isStopped_ = false;
    QString fileTrouble_;
    QString checkTrouble_;
    QTimer ticking_;
    QTimer pause_; ///< Lets a run of edits end before they are checked.
    FilePoller poller_;
    JobRunner jobs_;
};

} // namespace zonesmith
