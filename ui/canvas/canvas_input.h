#pragma once

#include "camera.h"

#include <QString>

class QPainter;

namespace zonesmith {

/// The pointer as a plain value, so that tools work without a window.
struct ToolInput {
    Vec2 world;
    Qt::KeyboardModifiers modifiers;
    double pickRadius = 8; ///< Eight screen pixels, in level pixels.

    [[nodiscard]] bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool ctrl() const { return modifiers.testFlag(Qt::ControlModifier); }
    [[nodiscard]] bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// What the canvas hands its left button and keys to.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void press(const ToolInput& input) = 0;
    virtual void move(const ToolInput& input) = 0;
    virtual void release(const ToolInput& input) = 0;
    virtual void doublePress(const ToolInput& input) = 0;
    /// Returns whether the key was used.
    virtual bool keyPress(int key, Qt::KeyboardModifiers modifiers) = 0;
    /// The pointer has left the canvas.
    virtual void leave() {}
    virtual void keyRelease(int /*key*/) {}
    /// The right button. Returns whether it was used; if not, the context menu opens.
    virtual bool secondaryPress(const ToolInput& input) = 0;
    /// Focus is gone, so a release may never come.
    virtual void cancelDrag() = 0;

    virtual void draw(QPainter& painter, const Camera& camera) = 0;
    [[nodiscard]] virtual Qt::CursorShape cursor() const = 0;
    /// What the mouse and keys do now, for the status bar.
    [[nodiscard]] virtual QString hint() const = 0;
};

} // namespace zonesmith
