#pragma once

#include "canvas_input.h"
#include "zonesmith/model/items.h"

#include <QObject>
#include <QPointer>

#include <functional>

namespace zonesmith {

class Canvas;
class Document;
class Workspace;

/// Takes the place of the tool in hand for one click on a zone, a marker or a point, in whichever tab is current.
class DestinationPicker : public QObject, public CanvasInput {
    Q_OBJECT

public:
    /// Gets the item that was clicked, or else the point.
    using Picked = std::function<void(Document& document, std::optional<ItemRef> item, Vec2 at)>;

    explicit DestinationPicker(Workspace& workspace);

    /// `door` is a zone of `owner`, and can't be picked.
    void begin(Document& owner, Slot door, Picked picked);
    /// For a zone or marker of the current level, and nothing else.
    void beginWithin(const QString& prompt, const std::function<void(ItemRef)>& picked);

    void press(const ToolInput& /*input*/) override { isPressed_ = true; }
    void move(const ToolInput& /*input*/) override {}
    void release(const ToolInput& input) override;
    void doublePress(const ToolInput& /*input*/) override {}
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) override;
    bool secondaryPress(const ToolInput& input) override;
    void cancelDrag() override { isPressed_ = false; }
    void draw(QPainter& painter, const Camera& camera) override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    [[nodiscard]] QString hint() const override;

Q_SIGNALS:
    void cancelled();

private:
    [[nodiscard]] std::optional<ItemRef> itemAt(const ToolInput& input) const;
    void takeCanvas();
    void giveCanvasBack();
    void end();

    Workspace* workspace_;
    Picked picked_; ///< Empty unless it is picking.
    QPointer<Document> owner_;
    std::optional<Slot> door_; ///< None when only an item of the owner will do.
    QString prompt_;
    QPointer<Canvas> canvas_;
    CanvasInput* tool_ = nullptr; ///< That canvas's own.
    bool isPressed_ = false;
};

} // namespace zonesmith
