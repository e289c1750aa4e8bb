#include "zonesmith/authoring/tracing/wand.h"

#include "flood.h"
#include "zonesmith/authoring/tracing/cell_outlines.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/model/level.h"

namespace zonesmith {
namespace {

constexpr double speckArea = 16;

std::vector<std::uint8_t> regionMask(const PixelView& picture, int startX, int startY, const WandOptions& options) {
    constexpr unsigned alphaShift = 24;
    const std::uint32_t chosen = picture.pixels[cellNumber(startX, startY, picture.width)];
    const unsigned firstShift = options.byAlpha || chosen >> alphaShift == 0 ? alphaShift : 0;
    const auto isAlike = [&](std::uint32_t pixel) {
        for (unsigned shift = firstShift; shift <= alphaShift; shift += 8) {
            const int difference = static_cast<int>(pixel >> shift & 0xFFU) - static_cast<int>(chosen >> shift & 0xFFU);
            if (std::abs(difference) > options.tolerance) {
                return false;
            }
        }
        return true;
    };
    std::vector<std::uint8_t> mask(picture.pixels.size());
    flood(startX, startY, picture.width, picture.height, [&](int x, int y) {
        const std::size_t cell = cellNumber(x, y, picture.width);
        if (mask[cell] != 0 || (picture.pixels[cell] != chosen && !isAlike(picture.pixels[cell]))) {
            return false;
        }
        mask[cell] = 1;
        return true;
    });
    return mask;
}

/// Douglas and Peucker's method. A ring that would collapse stays as it is.
Ring smoothedRing(const Ring& ring, double slack) {
    std::vector<bool> kept(ring.size());
    // The leftmost vertex is a true corner, which the first need not be.
    const auto start = static_cast<std::size_t>(std::ranges::min_element(ring, comesBefore) - ring.begin());
    const auto vertex = [&](std::size_t i) { return ring[(start + i) % ring.size()]; };
    kept[0] = true;
    std::vector<std::pair<std::size_t, std::size_t>> runs{{0, ring.size()}};
    while (!runs.empty()) {
        const auto [first, last] = runs.back();
        runs.pop_back();
        std::size_t farthest = first;
        double most = slack;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double away = distance(vertex(i), nearestOn({vertex(first), vertex(last)}, vertex(i)));
            if (away > most) {
                most = away;
                farthest = i;
            }
        }
        if (farthest != first) {
            kept[farthest] = true;
            runs.emplace_back(first, farthest);
            runs.emplace_back(farthest, last);
        }
    }
    Ring smoothed;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (kept[i]) {
            smoothed.push_back(vertex(i));
        }
    }
    return smoothed.size() < 3 || ring.size() == 4 ? ring : smoothed;
}

} // namespace

std::optional<Shape> traceRegion(const PixelView& picture, Vec2 at, const WandOptions& options) {
    const Vec2 pixel = (at - picture.position) / picture.scale;
    if (!(pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture.width && pixel.y < picture.height)) {
        return std::nullopt;
    }
    const auto mask = regionMask(picture, static_cast<int>(pixel.x), static_cast<int>(pixel.y), options);
    Shape exact = std::move(outlinesOfCells(mask, picture.width, picture.height).front());
    std::erase_if(exact.holes, [](const Ring& hole) { return std::abs(signedArea(hole)) < speckArea; });

    // Smoothing can make close edges cross, so each try strays less, down to the pixels' own edges.
    for (const double slack : {1.2, 0.9, 0.72, 0.45, 0.0}) {
        Shape shape = exact;
        for (std::size_t r = 0; r < shape.ringCount(); ++r) {
            shape.ring(r) = smoothedRing(exact.ring(r), slack);
            for (Vec2& vertex : shape.ring(r)) {
                vertex = roundTo(options.precision, picture.position + vertex * picture.scale);
            }
        }
        if (const Convexity convexity = judgeShape(shape); convexity.isUsable()) {
            shape.split = convexity.verdict == Verdict::Concave;
            return shape;
        }
    }
    return std::nullopt;
}

} // namespace zonesmith
