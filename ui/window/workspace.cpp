#include "workspace.h"

#include "conversions.h"
#include "plain_text.h"
#include "samples.h"

#include <QDir>
#include <QTabBar>
#include <QUndoStack>

namespace zonesmith {

QString titleOfLevel(const Document& document) {
    const std::optional<ProjectLink>& link = document.level().settings.project;
    return link && !link->levelName.empty() && !document.path().isEmpty() ? toQt(link->levelName)
                                                                          : document.displayName();
}

Workspace::Workspace(Preferences& preferences, QWidget* parent)
    : QTabWidget(parent), preferences_(&preferences), tool_(toolKinds().front()) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setAccessibleName(tr("Open levels"));
    tabBar()->setAccessibleName(accessibleName());
    connect(this, &QTabWidget::currentChanged, this, [this] {
        current().takeTool(tool_);
        Q_EMIT stateChanged();
    });
}

Workspace::~Workspace() { disconnect(); }

LevelView& Workspace::add(std::unique_ptr<Document> document) {
    auto* view = new LevelView(std::move(document), *preferences_);
    Document* shown = &view->document();
    Q_EMIT added(*view);
    setCurrentIndex(addTab(view, {}));
    nameTab(*view);
    connect(shown, &Document::fileStateChanged, this, [this, view] { nameTab(*view); });
    connect(shown, &Document::fileStateChanged, this, &Workspace::stateChanged);
    connect(shown, &Document::selectionChanged, this, &Workspace::stateChanged);
    connect(&shown->samples(), &Samples::replaced, this, &Workspace::stateChanged);
    connect(shown, &Document::changed, this, [this, view](const Change& change) {
        if (change.settings.after) {
            nameTab(*view);
        }
    });
    connect(shown, &Document::problemsRelisted, this, &Workspace::stateChanged);
    connect(&shown->undoStack(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
    view->setFocus();
    return *view;
}

void Workspace::addStandIn() {
    auto blank = std::make_unique<Document>();
    standIn_ = blank.get();
    add(std::move(blank));
}

bool Workspace::isEmpty() const {
    return count() == 1 && &document() == standIn_ && standIn_->undoStack().count() == 0 &&
           standIn_->path().isEmpty() && standIn_->samples().points().empty();
}

void Workspace::useStandIn() {
    standIn_.clear();
    Q_EMIT stateChanged();
}

void Workspace::remove(LevelView& view) {
    const bool wasLast = count() == 1;
    if (wasLast) {
        addStandIn();
    }
    removeTab(indexOf(&view));
    delete &view;
    Q_EMIT stateChanged();
    if (wasLast) {
        Q_EMIT emptied();
    }
}

std::vector<LevelView*> Workspace::views() const {
    std::vector<LevelView*> all(static_cast<std::size_t>(count()));
    std::ranges::generate(all, [this, tab = 0]() mutable { return static_cast<LevelView*>(widget(tab++)); });
    return all;
}

void Workspace::takeTool(const QString& id) {
    const std::vector<ToolKind> kinds = toolKinds();
    if (const auto kind = std::ranges::find(kinds, id, &ToolKind::id); kind != kinds.end() && id != tool_.id) {
        tool_ = *kind;
        current().takeTool(tool_);
    }
    current().tool().taken();
    if (isEmpty()) {
        useStandIn();
    }
    current().setFocus();
    Q_EMIT toolTaken();
    Q_EMIT stateChanged();
}

void Workspace::nameTab(LevelView& view) {
    const Document& shown = view.document();
    setTabText(indexOf(&view), plainMenuText(titleOfLevel(shown)) + (shown.isModified() ? "*" : ""));
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
        if (QWidget* close = tabBar()->tabButton(indexOf(&view), side)) {
            close->setAccessibleName(tr("Close %1").arg(shown.displayName()));
        }
    }
    setTabToolTip(indexOf(&view), plainToolTip(QDir::toNativeSeparators(shown.path())));
}

} // namespace zonesmith
