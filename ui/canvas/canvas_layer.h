#pragma once

#include "camera.h"

#include <QGraphicsObject>

namespace zonesmith {

/// One sheet of the canvas's picture. It paints in screen coordinates and never takes input.
///
/// The canvas repaints for every change of level, selection, problems, preferences or camera; a layer with state of
/// its own calls `update()`.
class CanvasLayer : public QGraphicsObject {
public:
    CanvasLayer() { setAcceptedMouseButtons(Qt::NoButton); }

    void setCamera(const Camera& camera) {
        prepareGeometryChange();
        camera_ = camera;
    }

    [[nodiscard]] QRectF boundingRect() const final { return {QPointF(), camera_.size}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) final { draw(*painter, camera_); }

protected:
    /// The painter is antialiased, and its state is restored afterwards.
    virtual void draw(QPainter& painter, const Camera& camera) = 0;

private:
    Camera camera_;
};

} // namespace zonesmith
