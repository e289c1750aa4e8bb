#include "tool.h"

#include "grid.h"
#include "selection_edits.h"

#include <QUndoStack>

namespace zonesmith {

Tool::Tool(Document& document, const Preferences& preferences)
    : document_(&document), preferences_(&preferences), snapper_(document, preferences) {
    // A gesture's starting values no longer hold once another edit has run.
    QObject::connect(&document.undoStack(), &QUndoStack::indexChanged, &connections_, [this] { cancelDrag(); });
}

void Tool::press(const ToolInput& input) {
    cancelDrag();
    hover(input);
    pressed_ = input;
}

void Tool::move(const ToolInput& input) {
    if (pressed_ && !gesture_ && distance(pressed_->world, input.world) > input.pickRadius / 2) {
        gesture_ = beginDrag(*pressed_);
    }
    if (gesture_) {
        dragged_ = input;
        gesture_->move(input);
    } else {
        hover(input);
    }
}

void Tool::release(const ToolInput& input) {
    move(input);
    const std::optional<ToolInput> pressed = std::exchange(pressed_, {});
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->finish();
    } else if (pressed) {
        click(*pressed);
    }
    snapper_.reset();
    hover(input);
}

void Tool::doublePress(const ToolInput& input) {
    if (!doubleClick(input)) {
        press(input);
    }
}

bool Tool::keyPress(int pressedKey, Qt::KeyboardModifiers modifiers) {
    if ((pressedKey == Qt::Key_BracketLeft && adjust(-1)) || (pressedKey == Qt::Key_BracketRight && adjust(1))) {
        if (gesture_) {
            gesture_->move(dragged_);
        }
        return true;
    }
    if (pressed_) {
        if (pressedKey == Qt::Key_Escape) {
            cancelDrag();
        }
        return true;
    }
    if (key(pressedKey, modifiers)) {
        return true;
    }
    if (pressedKey == Qt::Key_Escape) {
        document_->select({});
        return true;
    }
    if (pressedKey == Qt::Key_Backspace && !document_->selection().empty() && deletesOnBackspace()) {
        deleteSelection(*document_);
        return true;
    }
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto arrow = arrows.find(pressedKey);
    if (arrow == arrows.end()) {
        return false;
    }
    const Vec2 step = modifiers.testFlag(Qt::ShiftModifier) ? document_->grid().cell() : Vec2{1, 1};
    nudgeSelection(*document_, *preferences_, {arrow->second.x * step.x, arrow->second.y * step.y});
    return true;
}

bool Tool::secondaryPress(const ToolInput& /*input*/) {
    const bool wasPressed = pressed_.has_value();
    cancelDrag();
    return wasPressed;
}

void Tool::cancelDrag() {
    interrupt();
    pressed_.reset();
    if (gesture_) {
        gesture_.reset();
        snapper_.reset();
        document_->cancelPreview();
    }
}

void Tool::draw(QPainter& painter, const Camera& camera) {
    drawOverlay(painter, camera);
    if (gesture_) {
        gesture_->draw(painter, camera);
    }
    snapper_.draw(painter, camera);
}

} // namespace zonesmith
