#include "status_bar.h"

#include "plain_text.h"
#include "world_cover.h"

#include <QEvent>
#include <QLabel>
#include <QUndoStack>

namespace zonesmith {

StatusBar::StatusBar(Workspace& workspace) : workspace_(&workspace) {
    setSizeGripEnabled(false);
    const auto addLabel = [this](const QString& id, const QString& name, int stretch, const QString& widest = {}) {
        QLabel* label = plainLabel();
        label->setObjectName(id);
        label->setAccessibleDescription(name);
        label->setContentsMargins(6, 0, 6, 0);
        if (widest.isEmpty()) {
            // It takes its share of what is left, and its text is elided to fit.
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            label->installEventFilter(this);
        } else {
            label->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 16);
        }
        label->setAlignment(Qt::AlignVCenter | (id == "hint" ? Qt::AlignLeft : Qt::AlignRight));
        addPermanentWidget(label, stretch);
        return label;
    };
    hint_ = addLabel("hint", tr("Hint"), 5);
    zones_ = addLabel("zonesUnderPointer", tr("Zones under the pointer"), 2);
    position_ = addLabel("position", tr("Position of the pointer"), 0, "-000000.0, -000000.0");
    zoom_ = addLabel("zoom", tr("Zoom"), 0, "0.00001%");

    constexpr int noticeMilliseconds = 5000;
    noticeTime_.setSingleShot(true);
    noticeTime_.setInterval(noticeMilliseconds);
    connect(&noticeTime_, &QTimer::timeout, this, &StatusBar::refresh);
    connect(&workspace, &Workspace::stateChanged, this, &StatusBar::refresh);
    connect(&workspace, &Workspace::added, this, [this](LevelView& view) {
        connect(&view.canvas(), &Canvas::statusChanged, this, &StatusBar::refresh);
        // What was said of an edit is no longer true once that is undone.
        connect(&view.document().undoStack(), &QUndoStack::indexChanged, this,
                [this, history = &view.document().undoStack()] {
                    if (history->canRedo()) {
                        noticeTime_.stop();
                        refresh();
                    }
                });
        connect(&view.document(), &Document::notice, this, [this](const QString& message) {
            notice_ = message;
            noticeTime_.start();
            refresh();
        });
    });
}

bool StatusBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return QStatusBar::eventFilter(watched, event);
}

void StatusBar::refresh() {
    if (workspace_->count() == 0) {
        return;
    }
    const Canvas& canvas = workspace_->canvas();
    const auto showElided = [](QLabel* label, const QString& text) {
        label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, label->contentsRect().width()));
    };
    QFont font = hint_->font();
    font.setBold(noticeTime_.isActive());
    hint_->setFont(font);
    const bool isCovered = shownWorld(*workspace_) != nullptr || workspace_->isEmpty();
    zoom_->setVisible(!isCovered);
    const QString hint = canvas.input() && !isCovered ? canvas.input()->hint() : QString();
    showElided(hint_, noticeTime_.isActive() ? notice_ : hint);

    const std::optional<ToolInput> pointer = canvas.pointer();
    const double zoom = canvas.camera().zoom;
    const int decimals = std::clamp(static_cast<int>(std::ceil(std::log10(zoom))), 0, 4);
    position_->setText(
        pointer ? QString("%1, %2").arg(pointer->world.x, 0, 'f', decimals).arg(pointer->world.y, 0, 'f', decimals)
                : "");
    showElided(zones_, pointer ? zonesAt(pointer->world) : "");
    zoom_->setText(
        tr("%1%").arg(zoom >= 0.1 ? QString::number(qRound(zoom * 100)) : QString::number(zoom * 100, 'g', 2)));
}

QString StatusBar::zonesAt(Vec2 point) const {
    const Document& document = workspace_->document();
    QStringList names;
    for (const Hit& hit : document.index().hitsAt(point)) {
        names.append(toQt(document.level().zones[hit.zone].title()).simplified());
    }
    return names.isEmpty() ? tr("In no zone") : tr("In %1").arg(names.join(", "));
}

} // namespace zonesmith
