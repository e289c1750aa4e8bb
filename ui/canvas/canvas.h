#pragma once

#include "canvas_input.h"
#include "canvas_layer.h"
#include "document.h"
#include "preferences.h"

#include <QGraphicsView>

class QSinglePointEvent;

namespace zonesmith {

class Minimap;

/// Shows a document as a stack of layers, pans and zooms, and hands other input to the tool in hand.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    using Box = zonesmith::Box; // Not QFrame's.

    Canvas(Document& document, Preferences& preferences, QWidget* parent = nullptr);

    /// `input` may be null, and must otherwise last until it is replaced.
    void setInput(CanvasInput* input);
    [[nodiscard]] CanvasInput* input() const { return input_; }
    /// Where the pointer is, while it is over the canvas.
    [[nodiscard]] std::optional<ToolInput> pointer() const;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void lookAt(Vec2 center, double zoom);
    /// About the middle of the view.
    void zoomBy(double factor);
    /// To everything in the level, and its backdrop.
    void zoomToFit();
    void zoomTo(const Box& area);

    /// Repaints, and asks the tool for its cursor and hint again.
    void refresh();

Q_SIGNALS:
    /// The pointer, the hint or what lies under the pointer may differ.
    void statusChanged();
    void menuRequested(const zonesmith::ToolInput& input, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void setCamera(const Camera& camera);
    void zoomAbout(QPointF screen, double factor);
    void panBy(QPointF screenDelta);
    void reveal(const Box& area);
    void track(const QSinglePointEvent& event);
    void trackModifiers(const QKeyEvent& event, bool down);
    void tellMove();
    [[nodiscard]] ToolInput inputAt(QPointF screen) const;

    Document* document_;
    const Preferences* preferences_;
    std::vector<CanvasLayer*> layers_;
    Minimap* minimap_;
    CanvasInput* input_ = nullptr;
    Camera camera_;
    /// The level stays fitted while the window takes its first shape, until the user acts.
    bool keepFitted_ = true;
    std::optional<QPointF> pointer_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    Qt::MouseButton panButton_ = Qt::NoButton;
};

} // namespace zonesmith
