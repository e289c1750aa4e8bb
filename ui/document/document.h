#pragma once

#include "background_checker.h"
#include "conversions.h"
#include "indexed_level.h"
#include "selection.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QUndoStack;

namespace zonesmith {

class BackdropImage;
class DoorFindings;
class Explanation;
class Grid;
class LevelDoors;
class LevelIdentity;
class LevelTerrain;
class MapBackdrop;
class Pen;
class ProjectSession;
class Samples;
class SavedFile;
class Spotlight;
class TypesLink;
class WalkPlayer;

/// What the user has been told or asked about a level's exports, so that it is not repeated.
struct ExportMemory {
    QStringList errorsAtLastSave;
    QStringList settledTargets; ///< Files that the user was asked about, or that no other level was found to write.
};

/// One open level, with its file, undo history, selection and problems. Every edit goes through it.
class Document : public QObject {
    Q_OBJECT

public:
    using Editing = std::function<void(Edit&)>;
    using Adapting = std::function<void(Settings&)>;

    explicit Document(Level level = {}, QString path = {});
    Document(std::unique_ptr<IndexedLevel> indexed, QString path);
    ~Document() override;

    [[nodiscard]] const Level& level() const { return indexed_->level; }
    [[nodiscard]] const LevelIndex& index() const { return indexed_->index; }
    [[nodiscard]] QUndoStack& undoStack() { return *undoStack_; }

    /// Empty until the first save.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString displayName() const;
    [[nodiscard]] bool isModified() const;
    /// Long work. Throws FileError or Cancelled, and then stays as it was. `adapting` changes the settings for their
    /// new file, all through the history, so that no undo brings back what suited the old one.
    void saveAs(const QString& path, const Adapting& adapting = {});
    /// Changes the settings all through the history. It is no edit, and leaves the level as modified as it was.
    void adaptHistory(const Adapting& adapting);

    /// The window's project, which may be closed, and need not list this level. Null outside a window.
    [[nodiscard]] ProjectSession* project() const { return project_; }
    void setProject(ProjectSession* project) { project_ = project; }

    /// One undo step named `action`, or none if nothing changes. What the edit adds becomes the selection.
    void edit(const QString& action, const Editing& editing);

    /// Shows an edit without recording it. Each preview starts from the level as it was before the first, so
    /// `editing` may read only its Edit, not the index.
    void preview(const Editing& editing);
    void commitPreview(const QString& action);
    void cancelPreview();
    /// Empty between gestures.
    [[nodiscard]] const Change& previewed() const { return preview_; }

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);
    [[nodiscard]] Box selectionBounds() const;
    [[nodiscard]] Box itemBounds(ItemRef item) const;
    /// Selects a zone or marker, and brings it into view.
    void goTo(ItemRef item);

    /// Those of shapes and probes are always current. The rest come from another thread, a moment after an edit.
    [[nodiscard]] const std::vector<Problem>& problems() const { return indexed_->problems.all(); }
    [[nodiscard]] const ProblemList& problemList() const { return indexed_->problems; }
    /// Blocks until all problems are current, but for those that the open project finds.
    void finishChecks();
    /// Call when a file that a check reads, such as the map, has changed on disk.
    void recheckFiles() { backgroundChecker_.recheckFiles(); }
    [[nodiscard]] const BackgroundChecker& backgroundChecker() const { return backgroundChecker_; }
    [[nodiscard]] BackgroundChecker& backgroundChecker() { return backgroundChecker_; }

    // What views of this document share. None of it is saved in the level.
    [[nodiscard]] Grid& grid() { return *grid_; }
    [[nodiscard]] Pen& pen() { return *pen_; }
    [[nodiscard]] TypesLink& typesLink() { return *typesLink_; }
    [[nodiscard]] SavedFile& savedFile() { return *savedFile_; }
    [[nodiscard]] LevelIdentity& identity() { return *identity_; }
    [[nodiscard]] BackdropImage& backdropImage() { return *backdropImage_; }
    [[nodiscard]] MapBackdrop& mapBackdrop() { return *mapBackdrop_; }
    [[nodiscard]] LevelTerrain& terrain() { return *terrain_; }
    [[nodiscard]] DoorFindings& doorFindings() const { return *doorFindings_; }
    [[nodiscard]] LevelDoors& doors() const { return *doors_; }
    [[nodiscard]] Samples& samples() { return *samples_; }
    [[nodiscard]] Explanation& explanation() { return *explanation_; }
    [[nodiscard]] WalkPlayer& walkPlayer() { return *walkPlayer_; }
    [[nodiscard]] Spotlight& spotlight() { return *spotlight_; }
    [[nodiscard]] ExportMemory& exportMemory() { return exportMemory_; }

Q_SIGNALS:
    /// The level, index and selection have taken `change`: an edit, a preview, an undo or a redo.
    void changed(const zonesmith::Change& change);
    void selectionChanged();
    void problemsChanged();
    /// Comes just before `problemsChanged`, unless only marks have moved.
    void problemsRelisted();
    /// The path, or whether the level is modified.
    void fileStateChanged();
    /// Anyone may emit these: the first moves the canvas, the second shows in the status bar.
    void revealRequested(const zonesmith::Box& area);
    void notice(const QString& message);
    /// Has the user click a zone or marker of this level. `picked` is not called if they give up.
    void pickRequested(const QString& prompt, const std::function<void(zonesmith::ItemRef)>& picked);

private:
    class Step;
    friend class TypesLink;

    void mirrorTypes(const SharedTypes& shared);
    void applyUnrecorded(const Adapting& adapting);
    void record(const QString& action, Change change);
    void apply(const Change& change);
    void announce(ProblemList::Effect effect);

    std::unique_ptr<IndexedLevel> indexed_;
    BackgroundChecker backgroundChecker_;
    Selection selection_;
    Change preview_;
    QString path_;
    QUndoStack* undoStack_;
    ExportMemory exportMemory_;
    ProjectSession* project_ = nullptr;

    // Each may use those before it as it is made.
    std::unique_ptr<Grid> grid_;
    std::unique_ptr<Pen> pen_;
    std::unique_ptr<TypesLink> typesLink_;
    std::unique_ptr<SavedFile> savedFile_;
    std::unique_ptr<LevelIdentity> identity_;
    std::unique_ptr<BackdropImage> backdropImage_;
    std::unique_ptr<MapBackdrop> mapBackdrop_;
    std::unique_ptr<LevelTerrain> terrain_;
    std::unique_ptr<DoorFindings> doorFindings_;
    std::unique_ptr<Samples> samples_;
    std::unique_ptr<Explanation> explanation_;
    std::unique_ptr<WalkPlayer> walkPlayer_;
    std::unique_ptr<Spotlight> spotlight_;
    std::unique_ptr<LevelDoors> doors_;
};

} // namespace zonesmith
