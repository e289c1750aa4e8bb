#pragma once

#include "backdrop_image.h"
#include "canvas_layer.h"
#include "picture_cache.h"
#include "preferences.h"
#include "sprite_store.h"

namespace zonesmith {

/// The canvas's ground, and the level's picture on it.
class BackdropLayer : public CanvasLayer {
public:
    BackdropLayer(Document& document, const Preferences& preferences);

private:
    void draw(QPainter& painter, const Camera& camera) override;
    void drawPicture(QPainter& painter, const Camera& camera, const Box& area);

    Document* document_;
    const Preferences* preferences_;
    const BackdropImage* backdrop_;
    std::optional<Sprite> sprite_;
    PictureCache cache_;
};

} // namespace zonesmith
