#include "gesture_slider.h"

#include <QWheelEvent>

namespace zonesmith {

GestureSlider::GestureSlider(const QString& accessibleName, QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QSlider::actionTriggered, this, [this] {
        Q_EMIT previewed(sliderPosition());
        if (!held_) {
            Q_EMIT finished();
        }
    });
}

void GestureSlider::mousePressEvent(QMouseEvent* event) {
    held_ = true;
    QSlider::mousePressEvent(event);
    held_ = event->isAccepted() || isSliderDown();
}

void GestureSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    if (event->buttons() == Qt::NoButton && std::exchange(held_, false)) {
        Q_EMIT finished();
    }
}

void GestureSlider::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QSlider::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace zonesmith
