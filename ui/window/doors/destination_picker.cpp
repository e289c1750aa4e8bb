#include "destination_picker.h"

#include "door_signs.h"
#include "door_words.h"
#include "drawing.h"
#include "picking.h"
#include "workspace.h"

#include <QPainter>
#include <QPainterPath>

namespace zonesmith {

DestinationPicker::DestinationPicker(Workspace& workspace) : QObject(&workspace), workspace_(&workspace) {
    connect(&workspace, &Workspace::toolTaken, this, &DestinationPicker::end);
    connect(&workspace, &QTabWidget::currentChanged, this, [this] {
        if (picked_ && door_) {
            takeCanvas();
        } else {
            end();
        }
    });
}

void DestinationPicker::begin(Document& owner, Slot door, Picked picked) {
    picked_ = std::move(picked);
    owner_ = &owner;
    door_ = door;
    prompt_ = tr("Click where “%1” leads.").arg(placeLabel(owner.level(), {false, door}));
    takeCanvas();
}

void DestinationPicker::beginWithin(const QString& prompt, const std::function<void(ItemRef)>& picked) {
    picked_ = [picked](Document&, std::optional<ItemRef> item, Vec2) { picked(*item); };
    owner_ = &workspace_->document();
    door_.reset();
    prompt_ = prompt;
    takeCanvas();
}

void DestinationPicker::takeCanvas() {
    giveCanvasBack();
    canvas_ = &workspace_->canvas();
    tool_ = canvas_->input();
    isPressed_ = false;
    canvas_->setInput(this);
    canvas_->setFocus();
}

void DestinationPicker::giveCanvasBack() {
    // It may have been handed another tool meanwhile.
    if (canvas_ && canvas_->input() == this) {
        canvas_->setInput(tool_);
    }
    canvas_.clear();
}

void DestinationPicker::end() {
    giveCanvasBack();
    picked_ = {};
}

std::optional<ItemRef> DestinationPicker::itemAt(const ToolInput& input) const {
    const Document& document = workspace_->document();
    if (input.shift() && door_) {
        return std::nullopt;
    }
    if (const std::optional<Slot> probe = probeAt(document, input); probe && document.level().probes[*probe].isMarker) {
        return ItemRef{true, *probe};
    }
    for (const Slot zone : zonesAt(document, input)) {
        if (&document != owner_ || zone != door_) {
            return ItemRef{false, zone};
        }
    }
    return std::nullopt;
}

void DestinationPicker::release(const ToolInput& input) {
    if (std::exchange(isPressed_, false) && (door_ || itemAt(input))) {
        const Picked picked = picked_;
        const std::optional<ItemRef> item = itemAt(input);
        end();
        picked(workspace_->document(), item, input.world);
    }
}

bool DestinationPicker::keyPress(int key, Qt::KeyboardModifiers /*modifiers*/) {
    return key == Qt::Key_Escape && secondaryPress({});
}

bool DestinationPicker::secondaryPress(const ToolInput& /*input*/) {
    end();
    if (door_) {
        Q_EMIT cancelled();
    }
    return true;
}

void DestinationPicker::draw(QPainter& painter, const Camera& camera) {
    if (const std::optional<ToolInput> pointer = canvas_->pointer(); pointer && (door_ || itemAt(*pointer))) {
        const Level& level = workspace_->document().level();
        const std::optional<ItemRef> item = itemAt(*pointer);
        const QPointF at = camera.toScreen(item ? arrivalAt(level, *item) : pointer->world);
        if (item && !item->isMarker) {
            drawCased(painter, screenPath(camera, level.zones[item->slot].shape), doorColor, 3);
        }
        drawDoorSign(painter, at, DoorSign::Arrival);
        const QString name = item ? placeLabel(level, *item) : tr("This point");
        drawTag(painter, tagRect(painter, at - QPointF(0, 22), name), name);
    }
    const QString text =
        painter.fontMetrics().elidedText(tr("%1 Esc cancels.").arg(prompt_), Qt::ElideMiddle, camera.size.width() - 40);
    drawTag(painter, tagRect(painter, {camera.size.width() / 2.0, 22}, text).adjusted(-6, -4, 6, 4), text);
}

QString DestinationPicker::hint() const {
    return door_ ? tr("Click a zone, a marker or a point. With Shift, a point within a zone. Esc cancels.")
                 : tr("Click a zone or a marker. Esc cancels.");
}

} // namespace zonesmith
