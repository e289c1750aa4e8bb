#pragma once

#include "camera.h"
#include "outline_raster.h"
#include "zonesmith/model/level_index.h"

#include <QPainter>

namespace zonesmith {

struct ZoneLook {
    bool selected = false;
    bool faulty = false;
    bool dimmed = false;
    bool coversArt = false; ///< So much of it that a fill would wash it out.
    std::span<const Segment> seams;
};

/// Draws zones into a PictureCache's image, with less detail the smaller they show.
class ZonePainter {
public:
    /// The arguments are those of `PictureCache::Render`.
    ZonePainter(const LevelIndex& index, QPainter& painter, const Camera& camera, const Box& area);

    /// Whether the zone is large enough for its seams to show.
    [[nodiscard]] bool showsDetail(Slot slot) const;
    void draw(Slot slot, const ZoneLook& look);

private:
    [[nodiscard]] double pixelsAcross(Slot slot) const;
    [[nodiscard]] QRgb colorFor(const Zone& zone);
    void traceEdges(const Shape& shape);
    void drawSeams(std::span<const Segment> seams);

    const LevelIndex* index_;
    QPainter* painter_;
    Camera camera_;
    Box area_;
    double ratio_;
    OutlineRaster raster_;
    std::vector<QLineF> edges_; ///< Of the zone in hand, in the image's pixels.
    const Zone* lastColored_ = nullptr;
    QRgb lastColor_ = 0;
};

} // namespace zonesmith
