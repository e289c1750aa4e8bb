#include "document.h"

#include "long_work.h"
#include "saved_file.h"
#include "shared_types_file.h"
#include "zonesmith/format/level_file.h"
#include "zonesmith/progress.h"

#include <QFileInfo>
#include <QUndoStack>

namespace zonesmith {
namespace {

template <class Item> std::vector<Slot> addedBy(const std::vector<Swap<Item>>& swaps) {
    std::vector<Slot> added;
    for (const Swap<Item>& swap : swaps) {
        if (!swap.before) {
            added.push_back(swap.slot);
        }
    }
    return added;
}

} // namespace

/// The only undo command. It is pushed when its change has already been applied.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& action, Change change)
        : QUndoCommand(action), document_(&document), change_(std::move(change)) {}

    void undo() override { run(change_.reversed()); }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            run(change_);
        }
    }

private:
    void run(const Change& change) {
        document_->cancelPreview();
        document_->apply(change);
    }

    Document* document_;
    Change change_;
    bool pushed_ = false;
};

Document::Document(Level level, QString path)
    : level_(std::move(level)), index_(level_), checker_(index_), backgroundChecker_(level_), path_(std::move(path)),
      undoStack_(new QUndoStack(this)) {
    // A document is made on another thread, and only its children follow it to the window's.
    backgroundChecker_.setParent(this);
    connect(undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    connect(&backgroundChecker_, &BackgroundChecker::found, this,
            [this](const FindingMap& news) { announce(problems_.update(news)); });
    problems_.update(checker_.takeNews());
    part<SharedTypesFile>();
    part<SavedFile>();
}

QString Document::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return level_.settings.map ? pathToQt(level_.settings.map->file.stem()) : tr("Untitled");
}

bool Document::isModified() const { return !undoStack_->isClean(); }

void Document::saveAs(const QString& path) {
    cancelPreview();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    auto& types = part<SharedTypesFile>();
    if (!runLongWork(tr("Saving %1").arg(QFileInfo(path).fileName()),
                     [&] { saveLevel(level_, pathFromQt(absolute), [&] { types.save(); }); })) {
        throw Cancelled();
    }
    path_ = absolute;
    part<SavedFile>().setStamp(stampOf(path_));
    undoStack_->setClean();
    Q_EMIT fileStateChanged();
}

void Document::edit(const QString& action, const Editing& editing) {
    cancelPreview();
    Edit draft(level_);
    editing(draft);
    Change change = draft.finish();
    apply(change);
    record(action, std::move(change));
}

void Document::preview(const Editing& editing) {
    const Change back = preview_.reversed();
    back.applyTo(level_);
    Edit draft(level_);
    editing(draft);
    Change next = draft.finish();
    preview_.applyTo(level_);
    preview_ = std::move(next);
    apply(back.then(preview_));
}

void Document::commitPreview(const QString& action) { record(action, std::exchange(preview_, {})); }

void Document::cancelPreview() { apply(std::exchange(preview_, {}).reversed()); }

void Document::record(const QString& action, Change change) {
    if (change.empty()) {
        return;
    }
    Selection added{.zones = addedBy(change.zones), .probes = addedBy(change.probes)};
    undoStack_->push(new Step(*this, action, std::move(change)));
    if (!added.empty()) {
        select(std::move(added));
    }
}

void Document::apply(const Change& change) {
    if (change.empty()) {
        return;
    }
    change.applyTo(level_);
    index_.update(change);
    backgroundChecker_.update(change);
    checker_.update(change);
    const ProblemList::Effect effect = problems_.update(checker_.takeNews(), change);
    const Selection selected = selection_;
    selection_.normalize(level_);

    Q_EMIT changed(change);
    if (selection_ != selected) {
        Q_EMIT selectionChanged();
    }
    announce(effect);
}

void Document::announce(ProblemList::Effect effect) {
    if (effect == ProblemList::Effect::Relisted) {
        Q_EMIT problemsRelisted();
    }
    if (effect != ProblemList::Effect::None) {
        Q_EMIT problemsChanged();
    }
}

void Document::select(Selection selection) {
    const bool askedForZone = selection.zones.size() == 1 && level_.zones.has(selection.zones.front());
    selection.normalize(level_);
    if (askedForZone && selection.zones.empty()) {
        Q_EMIT notice(tr("That zone's layer is hidden or locked."));
    }
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

Box Document::selectionBounds() const {
    Box bounds;
    for (const Slot zone : selection_.zones) {
        bounds.include(index_.bounds(zone));
    }
    for (const Slot probe : selection_.probes) {
        bounds.include(level_.probes[probe].at);
    }
    return bounds;
}

} // namespace zonesmith
