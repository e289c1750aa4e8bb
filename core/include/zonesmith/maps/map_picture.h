#pragma once

#include "zonesmith/geometry/shape.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

// How a map looks, whichever editor made it. It only names the images.

namespace zonesmith {

struct MapImage {
    std::filesystem::path file;            ///< Before any relocation. Empty stands for a tileset that is missing.
    std::optional<std::uint32_t> colorKey; ///< 0xRRGGBB, which shows as transparent.
};

/// Part of an image, placed in the level. Flips and turns are in its axes.
struct Cutout {
    std::uint32_t image = 0;
    Box source;  ///< In the image's pixels. Empty for all of it; the axes are then those of one pixel.
    Vec2 origin; ///< Where the source's top-left corner goes.
    Vec2 across; ///< From there to its top-right corner.
    Vec2 down;   ///< From there to its bottom-left corner.
    double opacity = 1;
};

/// A layer's cutouts. A tile layer makes them on demand, so millions of tiles cost four bytes each.
class CutoutSource {
public:
    virtual ~CutoutSource() = default;

    /// In painting order, at least those that meet `area`. Safe from any thread.
    virtual void forEachIn(const Box& area, const std::function<void(const Cutout&)>& visit) const = 0;
    /// Around every cutout whose size is known.
    [[nodiscard]] virtual Box bounds() const = 0;
};

[[nodiscard]] std::shared_ptr<const CutoutSource> listedCutouts(std::vector<Cutout> cutouts);

struct MapText {
    std::string text;
    Vec2 origin; ///< The top left of its box, which turns about it.
    Vec2 size;
    double degrees = 0;
    double pixelSize = 16;
    std::uint32_t color = 0xff000000;
    Vec2 alignment; ///< 0, 0.5 or 1 on each axis.
    bool wraps = false;
};

struct MapFill {
    Box area;
    std::uint32_t color = 0; ///< 0xAARRGGBB
};

/// Painted in the order of its members. Groups are already multiplied in.
struct PictureLayer {
    double opacity = 1;
    std::uint32_t tint = 0xffffffff; ///< 0xAARRGGBB, multiplied.
    bool repeatsAcross = false;
    bool repeatsDown = false;
    std::vector<MapFill> fills;
    std::shared_ptr<const CutoutSource> cutouts; ///< May be null.
    std::vector<std::vector<Vec2>> lines;
    std::vector<MapText> texts;
    std::string name = {}; ///< Empty for what is no layer in the map's editor, such as a background.
};

struct MapPicture {
    std::vector<MapImage> images;
    std::vector<PictureLayer> layers; ///< Those that show, the bottom one first.
    Box bounds;                       ///< The map's own extent.
};

} // namespace zonesmith
