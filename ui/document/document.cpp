#include "document.h"

#include "long_work.h"
#include "saved_file.h"
#include "types_link.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/level_file.h"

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
    Step(Document& document, const QString& action, Change change, TypesLink::Edits typeEdits)
        : QUndoCommand(action), document_(&document), change_(std::move(change)), typeEdits_(std::move(typeEdits)) {}

    void undo() override {
        run(change_.reversed());
        types().undo(typeEdits_);
    }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            run(change_);
            types().redo(typeEdits_);
        }
    }

    void adapt(const Adapting& adapting) const {
        for (std::shared_ptr<const Settings>* held : {&change_.settings.before, &change_.settings.after}) {
            if (*held) {
                auto adapted = std::make_shared<Settings>(**held);
                adapting(*adapted);
                *held = std::move(adapted);
            }
        }
    }

private:
    [[nodiscard]] TypesLink& types() const { return document_->part<TypesLink>(); }

    void run(const Change& change) {
        document_->cancelPreview();
        if (change.settings.after) {
            document_->apply(types().withPresentTypes(change));
        } else {
            document_->apply(change);
        }
    }

    Document* document_;
    mutable Change change_; ///< An undo stack hands out its commands only as constants.
    TypesLink::Edits typeEdits_;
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
    part<TypesLink>();
    part<SavedFile>();
}

QString Document::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return level_.settings.map ? pathToQt(level_.settings.map->file.stem()) : tr("Untitled");
}

bool Document::isModified() const {
    // After another level has saved the types, undoing an edit of them leaves something to save.
    return !undoStack_->isClean() || findChild<TypesLink*>(QString(), Qt::FindDirectChildrenOnly)->hasUnsavedEdits();
}

void Document::saveAs(const QString& path, const Adapting& adapting) {
    cancelPreview();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    SharedTypesFile* types = part<TypesLink>().fileToSave();
    const std::function<void()> writeTypes = types ? types->writer() : nullptr;
    std::optional<Level> adapted;
    if (adapting) {
        adapting(adapted.emplace(level_).settings);
    }
    if (!runLongWork(tr("Saving %1").arg(QFileInfo(path).fileName()),
                     [&] { saveLevel(adapted ? *adapted : level_, pathFromQt(absolute), writeTypes); })) {
        throw Cancelled();
    }
    if (adapting) {
        applyUnrecorded(adapting);
        for (int step = 0; step < undoStack_->count(); ++step) {
            static_cast<const Step*>(undoStack_->command(step))->adapt(adapting);
        }
    }
    if (types) {
        types->markSaved();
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
    TypesLink::Edits typeEdits = part<TypesLink>().publish(change);
    undoStack_->push(new Step(*this, action, std::move(change), std::move(typeEdits)));
    if (!added.empty()) {
        select(std::move(added));
    }
}

void Document::mirrorTypes(const SharedTypes& shared) {
    if (level_.settings.sharedTypes != shared) {
        applyUnrecorded([&](Settings& settings) { settings.sharedTypes = shared; });
    }
}

void Document::applyUnrecorded(const Adapting& adapting) {
    cancelPreview();
    Edit draft(level_);
    adapting(draft.settings());
    apply(draft.finish());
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
