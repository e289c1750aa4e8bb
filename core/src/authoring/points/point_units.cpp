#include "zonesmith/authoring/points/point_units.h"

#include "zonesmith/base/json.h"
#include "zonesmith/model/world_shape.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace zonesmith {
namespace {

/// 1.1 * 100 is not quite 110, yet an edge at 110 is exported as 1.1. A point on it in the game must stay on it.
double scaledBack(double value, double pixelsPerUnit) {
    constexpr double finest = 1e6;
    const double product = value * pixelsPerUnit;
    const double tidy = std::round(product * finest) / finest;
    return pixelsPerUnit != 1 && tidy / pixelsPerUnit == value ? tidy : product;
}

} // namespace

Vec2 PointUnits::toPixels(Vec2 point) const {
    return tidySum({scaledBack(point.x, pixelsPerUnit), scaledBack(yUp ? -point.y : point.y, pixelsPerUnit)}, origin);
}

std::string PointUnits::description() const {
    std::string text = formatNumber(pixelsPerUnit) + (pixelsPerUnit == 1 ? " pixel" : " pixels") + " per unit, y " +
                       (yUp ? "up" : "down");
    return origin == Vec2{} ? text : text + ", from (" + formatNumber(origin.x) + ", " + formatNumber(origin.y) + ")";
}

UnitsTrial::UnitsTrial(std::span<const Vec2> points, ZonesAt zonesAt) : zonesAt_(std::move(zonesAt)) {
    constexpr std::uint64_t mostTried = 1000;
    const std::uint64_t count = std::min<std::uint64_t>(points.size(), mostTried);
    for (std::uint64_t number = 0; number < count; ++number) {
        sample_.push_back(points[static_cast<std::size_t>(number * points.size() / count)]);
    }
}

UnitsTrial::Fit UnitsTrial::fitOf(const PointUnits& units) const {
    std::size_t hits = 0;
    std::unordered_set<std::uint32_t> touched;
    for (const Vec2 point : sample_) {
        if (const Vec2 at = units.toPixels(point); isPlaceable(at)) {
            const std::vector<std::uint32_t> zones = zonesAt_(at);
            hits += zones.empty() ? 0 : 1;
            touched.insert(zones.begin(), zones.end());
        }
    }
    return {hits, touched.size()};
}

std::optional<std::size_t> UnitsTrial::proposal(std::span<const NamedUnits> choices) const {
    // At too small a scale the points crowd about the origin. A few may touch a zone there by chance, or all may lie in
    // one room: so the zones reached count for more than the hits.
    constexpr std::size_t timesTheHits = 10;
    constexpr std::size_t timesTheZones = 3;
    // Nothing but the hits speaks for an engine's units, and one or two may be luck.
    constexpr std::size_t fewestForEngine = 3;
    const Fit asPixels = fitOf({});
    std::optional<std::size_t> best;
    std::tuple<bool, std::size_t, std::size_t> bestScore;
    for (std::size_t place = 0; place < choices.size(); ++place) {
        const NamedUnits& choice = choices[place];
        if (!choice.isTarget && asPixels.hits * timesTheHits > sample_.size()) {
            continue;
        }
        const Fit fit = fitOf(choice.units);
        const bool isPlainlyBetter = fit.hits >= asPixels.hits * timesTheHits ||
                                     (choice.isTarget && fit.zones >= asPixels.zones * timesTheZones);
        const bool suits = isPlainlyBetter && fit.hits >= (choice.isTarget ? 1 : fewestForEngine);
        if (const std::tuple score{choice.isTarget, fit.zones, fit.hits}; suits && score > bestScore) {
            best = place;
            bestScore = score;
        }
    }
    return best;
}

} // namespace zonesmith
