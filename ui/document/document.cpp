#include "document.h"

#include "backdrop_image.h"
#include "door_findings.h"
#include "explanation.h"
#include "grid.h"
#include "level_doors.h"
#include "level_identity.h"
#include "level_terrain.h"
#include "long_work.h"
#include "map_backdrop.h"
#include "pen.h"
#include "samples.h"
#include "saved_file.h"
#include "spotlight.h"
#include "types_link.h"
#include "walk_player.h"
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
        document_->typesLink().undo(typeEdits_);
    }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            run(change_);
            document_->typesLink().redo(typeEdits_);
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
    void run(const Change& change) {
        document_->cancelPreview();
        if (change.settings.after) {
            document_->apply(document_->typesLink().withPresentTypes(change));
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
    : Document(std::make_unique<IndexedLevel>(std::move(level)), std::move(path)) {}

Document::Document(std::unique_ptr<IndexedLevel> indexed, QString path)
    : indexed_(std::move(indexed)), backgroundChecker_(level()), path_(std::move(path)),
      undoStack_(new QUndoStack(this)), grid_(std::make_unique<Grid>()), pen_(std::make_unique<Pen>()),
      typesLink_(std::make_unique<TypesLink>(*this)), savedFile_(std::make_unique<SavedFile>(*this)),
      identity_(std::make_unique<LevelIdentity>(*this)), backdropImage_(std::make_unique<BackdropImage>(*this)),
      mapBackdrop_(std::make_unique<MapBackdrop>(*this)), terrain_(std::make_unique<LevelTerrain>(*this)),
      doorFindings_(std::make_unique<DoorFindings>(*this)), samples_(std::make_unique<Samples>(*this)),
      explanation_(std::make_unique<Explanation>(*this)), walkPlayer_(std::make_unique<WalkPlayer>(*this)),
      spotlight_(std::make_unique<Spotlight>(*this)), doors_(std::make_unique<LevelDoors>(*this)) {
    connect(undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    const auto list = [this](const FindingMap& news) { announce(indexed_->problems.update(news)); };
    connect(&backgroundChecker_, &BackgroundChecker::found, this, list);
    connect(doorFindings_.get(), &DoorFindings::found, this, list);
}

Document::~Document() = default;

QString Document::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return level().settings.map ? pathToQt(level().settings.map->file.stem()) : tr("Untitled");
}

bool Document::isModified() const {
    // After another level has saved the types, undoing an edit of them leaves something to save.
    return !undoStack_->isClean() || typesLink_->hasUnsavedEdits();
}

void Document::saveAs(const QString& path, const Adapting& adapting) {
    cancelPreview();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    SharedTypesFile* types = typesLink().fileToSave();
    const std::function<void()> writeTypes = types ? types->writer() : nullptr;
    std::optional<Level> adapted;
    if (adapting) {
        adapting(adapted.emplace(level()).settings);
    }
    if (!runLongWork(tr("Saving %1").arg(QFileInfo(path).fileName()),
                     [&] { saveLevel(adapted ? *adapted : level(), pathFromQt(absolute), writeTypes); })) {
        throw Cancelled();
    }
    if (adapting) {
        adaptHistory(adapting);
    }
    if (types) {
        types->markSaved();
    }
    path_ = absolute;
    savedFile().setStamp(stampOf(path_));
    undoStack_->setClean();
    Q_EMIT fileStateChanged();
}

void Document::adaptHistory(const Adapting& adapting) {
    applyUnrecorded(adapting);
    for (int step = 0; step < undoStack_->count(); ++step) {
        static_cast<const Step*>(undoStack_->command(step))->adapt(adapting);
    }
}

void Document::finishChecks() {
    backgroundChecker_.finish();
    doorFindings_->finish();
}

void Document::edit(const QString& action, const Editing& editing) {
    cancelPreview();
    Edit draft(level());
    editing(draft);
    Change change = draft.finish();
    apply(change);
    record(action, std::move(change));
}

void Document::preview(const Editing& editing) {
    const Change back = preview_.reversed();
    back.applyTo(indexed_->level);
    Edit draft(level());
    editing(draft);
    Change next = draft.finish();
    preview_.applyTo(indexed_->level);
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
    TypesLink::Edits typeEdits = typesLink().publish(change);
    undoStack_->push(new Step(*this, action, std::move(change), std::move(typeEdits)));
    if (!added.empty()) {
        select(std::move(added));
    }
}

void Document::mirrorTypes(const SharedTypes& shared) {
    if (level().settings.sharedTypes != shared) {
        applyUnrecorded([&](Settings& settings) { settings.sharedTypes = shared; });
    }
}

void Document::applyUnrecorded(const Adapting& adapting) {
    cancelPreview();
    Edit draft(level());
    adapting(draft.settings());
    apply(draft.finish());
}

void Document::apply(const Change& change) {
    if (change.empty()) {
        return;
    }
    change.applyTo(indexed_->level);
    indexed_->index.update(change);
    backgroundChecker_.update(change);
    indexed_->checker.update(change);
    const ProblemList::Effect effect = indexed_->problems.update(indexed_->checker.takeNews(), change);
    const Selection selected = selection_;
    selection_.normalize(level());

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
    const bool askedForZone = selection.zones.size() == 1 && level().zones.has(selection.zones.front());
    const bool askedForPoint = selection.probes.size() == 1 && level().probes.has(selection.probes.front());
    selection.normalize(level());
    if (askedForZone && selection.zones.empty()) {
        Q_EMIT notice(tr("That zone's layer is hidden or locked."));
    } else if (askedForPoint && selection.empty()) {
        Q_EMIT notice(tr("That marker's layer is hidden or locked."));
    }
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

Box Document::itemBounds(ItemRef item) const {
    return item.isMarker ? Box::around(level().probes[item.slot].at, 0) : index().bounds(item.slot);
}

void Document::goTo(ItemRef item) {
    select(selectionOf({&item, 1}));
    Q_EMIT revealRequested(itemBounds(item));
}

Box Document::selectionBounds() const {
    Box bounds;
    for (const Slot zone : selection_.zones) {
        bounds.include(index().bounds(zone));
    }
    for (const Slot probe : selection_.probes) {
        bounds.include(level().probes[probe].at);
    }
    return bounds;
}

} // namespace zonesmith
