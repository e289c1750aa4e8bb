#include "level_view.h"

#include "map_change_bar.h"
#include "map_warning_bar.h"

#include <QUndoStack>
#include <QVBoxLayout>

namespace zonesmith {

LevelView::LevelView(std::unique_ptr<Document> document, Preferences& preferences)
    : document_(std::move(document)), preferences_(&preferences),
      canvas_(std::make_unique<Canvas>(*document_, preferences)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new MapWarningBar(*document_, this));
    layout->addWidget(new MapChangeBar(*document_, preferences, this));
    layout->addWidget(canvas_.get(), 1);
    setFocusProxy(canvas_.get());
}

LevelView::~LevelView() {
    canvas_->disconnect();
    canvas_->setInput(nullptr);
    Q_EMIT closing();
    // An undo stack signals as it is destroyed.
    document_->undoStack().disconnect();
}

void LevelView::takeTool(const ToolKind& kind) {
    if (tool_) {
        tool_->cancelDrag();
    }
    canvas_->setInput(nullptr);
    // Only one tool shows vertices, and unseen ones must not take the keys meant for their zones.
    document_->select({.zones = document_->selection().zones, .probes = document_->selection().probes});
    tool_ = kind.make(*document_, *preferences_);
    canvas_->setInput(tool_.get());
}

} // namespace zonesmith
