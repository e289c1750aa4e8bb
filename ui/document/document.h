#pragma once

#include "background_checker.h"
#include "conversions.h"
#include "problem_list.h"
#include "selection.h"
#include "zonesmith/checks/checks.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace zonesmith {

/// One open level, with its file, undo history, selection and problems. Every edit goes through it.
class Document : public QObject {
    Q_OBJECT

public:
    using Editing = std::function<void(Edit&)>;
    using Adapting = std::function<void(Settings&)>;

    explicit Document(Level level = {}, QString path = {});

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const LevelIndex& index() const { return index_; }
    [[nodiscard]] QUndoStack& undoStack() { return *undoStack_; }

    /// Empty until the first save.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString displayName() const;
    [[nodiscard]] bool isModified() const;
    /// Long work. Throws FileError or Cancelled, and then stays as it was. `adapting` changes the settings for their
    /// new file, all through the history, so that no undo brings back what suited the old one.
    void saveAs(const QString& path, const Adapting& adapting = {});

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

    /// Those of shapes and probes are always current. The rest come from another thread, a moment after an edit.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_.all(); }
    [[nodiscard]] const ProblemList& problemList() const { return problems_; }
    /// Blocks until all problems are current.
    void finishChecks() { backgroundChecker_.finish(); }
    /// Call when a file that a check reads, such as the map, has changed on disk.
    void recheckFiles() { backgroundChecker_.recheckFiles(); }
    [[nodiscard]] const BackgroundChecker& backgroundChecker() const { return backgroundChecker_; }

    /// State that views of this document share and that is not saved, made on first use from a `Document&`.
    template <class Part> Part& part() {
        auto* found = findChild<Part*>(QString(), Qt::FindDirectChildrenOnly);
        if (!found) {
            found = new Part(*this);
            found->setParent(this);
        }
        return *found;
    }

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

private:
    class Step;
    friend class TypesLink;

    void mirrorTypes(const SharedTypes& shared);
    void applyUnrecorded(const Adapting& adapting);
    void record(const QString& action, Change change);
    void apply(const Change& change);
    void announce(ProblemList::Effect effect);

    Level level_;
    LevelIndex index_;
    Checker checker_;
    BackgroundChecker backgroundChecker_;
    ProblemList problems_{level_};
    Selection selection_;
    Change preview_;
    QString path_;
    QUndoStack* undoStack_;
};

} // namespace zonesmith
