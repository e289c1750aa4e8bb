#include "workspace.h"

#include "plain_text.h"

#include <QDir>
#include <QTabBar>
#include <QUndoStack>

namespace zonesmith {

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
    connect(shown, &Document::problemsRelisted, this, &Workspace::stateChanged);
    connect(&shown->undoStack(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
    view->setFocus();
    return *view;
}

void Workspace::remove(LevelView& view) {
    if (count() == 1) {
        add(std::make_unique<Document>());
    }
    removeTab(indexOf(&view));
    delete &view;
    Q_EMIT stateChanged();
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
    current().setFocus();
    Q_EMIT toolTaken();
    Q_EMIT stateChanged();
}

void Workspace::nameTab(LevelView& view) {
    const Document& shown = view.document();
    setTabText(indexOf(&view), plainMenuText(shown.displayName()) + (shown.isModified() ? "*" : ""));
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
        if (QWidget* close = tabBar()->tabButton(indexOf(&view), side)) {
            close->setAccessibleName(tr("Close %1").arg(shown.displayName()));
        }
    }
    setTabToolTip(indexOf(&view), plainToolTip(QDir::toNativeSeparators(shown.path())));
}

} // namespace zonesmith
