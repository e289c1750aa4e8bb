#pragma once

#include "camera.h"

#include <QImage>
#include <QRegion>
#include <QTimer>

#include <functional>

namespace zonesmith {

/// Keeps a layer's picture between frames, and redraws only what a pan uncovers or an edit touches.
///
/// While a slow picture is being zoomed, the last one is stretched instead.
class PictureCache {
public:
    /// Draws what lies in `area`, for a painter that is clipped to it.
    using Render = std::function<void(QPainter& painter, const Camera& camera, const Box& area)>;

    /// `repaint` asks for another frame. Without it, a stretched picture stays until the next.
    PictureCache(Render render, std::function<void()> repaint);

    void invalidate() { valid_ = false; }
    void invalidate(const Box& area);
    void draw(QPainter& painter, const Camera& camera);

private:
    /// Moves the picture by whole pixels to follow a pan. Returns false when too little of it would stay.
    bool scrollTo(const Camera& camera);
    void render(const QRect& devicePixels);

    Render render_;
    QImage image_;
    Camera camera_; ///< That the image was drawn for.
    bool valid_ = false;
    QRegion stale_; ///< In device pixels.
    bool slow_ = false;
    double lastZoom_ = 0;
    QTimer settling_;
};

} // namespace zonesmith
