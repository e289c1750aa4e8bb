#pragma once

#include "canvas_input.h"
#include "document.h"
#include "snapper.h"

#include <QCoreApplication>

namespace zonesmith {

/// One drag, from the press to the release. Destroying it unfinished cancels it.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const ToolInput& input) = 0;
    virtual void finish() = 0;
    virtual void draw(QPainter& /*painter*/, const Camera& /*camera*/) {}
};

/// Turns presses and moves into clicks and gestures, and cancels a gesture on Escape, lost focus or an undo.
class Tool : public CanvasInput {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    Tool(Document& document, const Preferences& preferences);

    /// The user has just chosen it, which a change of tab is not.
    virtual void taken() {}
    void press(const ToolInput& input) final;
    void move(const ToolInput& input) final;
    void release(const ToolInput& input) final;
    void doublePress(const ToolInput& input) final;
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) final;
    bool secondaryPress(const ToolInput& input) override;
    void cancelDrag() final;
    void draw(QPainter& painter, const Camera& camera) final;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

protected:
    virtual void hover(const ToolInput& /*input*/) {}
    virtual void click(const ToolInput& /*input*/) {}
    /// Returns whether it was used; if not, it counts as another press.
    virtual bool doubleClick(const ToolInput& /*input*/) { return false; }
    /// The pointer has left `start` with the button down. With no gesture, the release is a click.
    virtual std::unique_ptr<Gesture> beginDrag(const ToolInput& /*start*/) { return nullptr; }
    /// Returns whether the key was used.
    virtual bool key(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// A Mac's delete key is Backspace; but while drawing, one press too many must not cost a zone.
    [[nodiscard]] virtual bool deletesOnBackspace() const { return false; }
    /// [ is a step down and ] a step up, also during a drag. Returns whether the tool has something to adjust.
    virtual bool adjust(int /*steps*/) { return false; }
    /// Keys that are down may never be released: focus is gone, or a press or an edit has come between.
    virtual void interrupt() {}
    virtual void drawOverlay(QPainter& /*painter*/, const Camera& /*camera*/) {}

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] const Level& level() const { return document_->level(); }
    [[nodiscard]] const Preferences& preferences() const { return *preferences_; }
    [[nodiscard]] Snapper& snapper() { return snapper_; }
    [[nodiscard]] bool isDragging() const { return gesture_ != nullptr; }

private:
    Document* document_;
    const Preferences* preferences_;
    Snapper snapper_;
    std::optional<ToolInput> pressed_;
    ToolInput dragged_; ///< What the gesture last moved to.
    std::unique_ptr<Gesture> gesture_;
    QObject connections_;
};

} // namespace zonesmith
