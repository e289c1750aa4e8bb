#pragma once

#include <QSlider>

namespace zonesmith {

/// A slider that tells a gesture's course from its end, so that a whole drag can be one undo step.
class GestureSlider : public QSlider {
    Q_OBJECT

public:
    explicit GestureSlider(const QString& accessibleName, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user has moved it. `setValue` emits neither signal.
    void previewed(int value);
    /// The button is up again, or the move was by key or wheel.
    void finished();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool held_ = false; ///< Unlike `isSliderDown`, true already for the jump that a press makes.
};

} // namespace zonesmith
