#include "band_gesture.h"

#include "theme.h"

#include <QPainter>

namespace zonesmith {

void BandGesture::draw(QPainter& painter, const Camera& camera) {
    QColor fill = themeColors().accent;
    fill.setAlpha(40);
    painter.setPen(QPen(themeColors().accent, 1));
    painter.setBrush(fill);
    painter.drawRect(camera.toScreen(band_));
}

} // namespace zonesmith
