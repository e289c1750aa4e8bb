#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/body_shape.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/model/level.h"
#include "zonesmith/runtime/vector_code.h"
#include "zonesmith/runtime/zone_mask.h"

#include <optional>

namespace zonesmith {

class BoxTree;
class OutlineIndexes;
class PointIndex;

/// How polygons are tested. Circles and rectangles have their own direct tests under either method.
enum class Method : std::uint8_t {
    HalfPlane, ///< Exact. On the convex parts of a concave zone.
    AngleSum,  ///< On a triangulation. May differ within `angleSumTolerance` of an edge.
};

/// A zone that is in no answer, being degenerate or self-intersecting.
struct LeftOutZone {
    std::uint32_t zone = 0;
    Verdict verdict = Verdict::Degenerate;

    bool operator==(const LeftOutZone&) const = default;
};

/// The zones at each of several points.
struct BatchAnswer {
    std::vector<std::uint32_t> zones;
    std::vector<std::size_t> starts; ///< Where each point's zones begin, and then where the last one's end.

    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t point) const {
        return std::span(zones).subspan(starts[point], starts[point + 1] - starts[point]);
    }
};

struct RayHit {
    std::uint32_t zone = 0;
    double t = 0; ///< How far along the ray, from 0 to 1.
    Vec2 at;
    Vec2 normal; ///< Of length 1, against the ray. Zero when the ray starts in the zone.
};

/// Answers which zones contain a point, boundary included. Any number of threads may ask at once, while none calls
/// `setEnabled`. A copy shares the zones and the index, and has switches of its own.
///
/// Zones are numbered as they were given, and answers list them by ascending number. A concave zone answers by its
/// true outline, split or not. A point that is not finite lies in no zone.
class ZONESMITH_API ZoneSet {
public:
    /// `zones` must be in zone order: see `zonesOf`. Throws std::invalid_argument if `code` is not available.
    explicit ZoneSet(std::vector<ZonePtr> zones, Method method = Method::HalfPlane,
                     VectorCode code = availableVectorCodes().front());

    /// Counts those left out too.
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(zones_.size()); }
    [[nodiscard]] const Zone& operator[](std::uint32_t zone) const { return *zones_[zone]; }
    [[nodiscard]] const std::vector<LeftOutZone>& leftOut() const { return leftOut_; }
    /// One sentence that says which zone is left out, and why.
    [[nodiscard]] std::string warningFor(const LeftOutZone& leftOut) const;
    /// The memory of the indexes for all kinds of query, without the zones themselves.
    [[nodiscard]] std::size_t indexBytes() const;

    // The first such zone, from `first` on. Each looks through all the zones, so keep the number.
    [[nodiscard]] std::optional<std::uint32_t> findId(std::string_view id) const;
    [[nodiscard]] std::optional<std::uint32_t> findName(std::string_view name, std::uint32_t first = 0) const;

    /// A zone that is off is in no answer. All start on. Throws std::out_of_range.
    void setEnabled(std::uint32_t zone, bool enabled);
    [[nodiscard]] bool isEnabled(std::uint32_t zone) const { return offCount_ == 0 || off_[zone] == 0; }

    /// Fills `found` as far as it goes, and returns the number of zones found, even past its end.
    std::size_t query(Vec2 point, std::span<std::uint32_t> found) const {
        return offCount_ == 0 ? queryIndex(point, found) : queryEnabled(point, found);
    }
    [[nodiscard]] std::vector<std::uint32_t> query(Vec2 point) const;
    /// Faster than asking one by one, and allocates nothing. Fills `found` like `query`, with each point's zones in
    /// turn. `starts` is empty, or has one more place than `points` and is filled like BatchAnswer's, modulo 2^32. If
    /// it is too short, this throws std::invalid_argument.
    std::size_t queryBatch(std::span<const Vec2> points, std::span<std::uint32_t> found,
                           std::span<std::uint32_t> starts) const;
    [[nodiscard]] BatchAnswer queryBatch(std::span<const Vec2> points) const;

    // The zones that share a point with a figure, exactly. Each fills `found` like `query`, and allocates nothing.
    std::size_t queryCircle(Vec2 center, double radius, std::span<std::uint32_t> found,
                            const ZoneMask& mask = {}) const;
    std::size_t queryBox(const Box& box, std::span<std::uint32_t> found, const ZoneMask& mask = {}) const;
    /// Those that such a body would be in.
    std::size_t queryBody(Vec2 at, const BodyShape& body, std::span<std::uint32_t> found,
                          const ZoneMask& mask = {}) const;
    /// Of either winding, convex or not.
    std::size_t queryPolygon(std::span<const Vec2> outline, std::span<std::uint32_t> found,
                             const ZoneMask& mask = {}) const;

    /// The first zone on the way; at equal `t`, the first in zone order. Allocates nothing.
    [[nodiscard]] std::optional<RayHit> castRay(Vec2 from, Vec2 to, const ZoneMask& mask = {}) const;

private:
    friend class Tracker;

    /// The index knows nothing of switches.
    std::size_t queryIndex(Vec2 point, std::span<std::uint32_t> found) const;
    std::size_t queryEnabled(Vec2 point, std::span<std::uint32_t> found) const;
    std::size_t queryEnabledBatch(std::span<const Vec2> points, std::span<std::uint32_t> found,
                                  std::span<std::uint32_t> starts) const;

    std::vector<std::uint8_t> off_; ///< Empty until a zone is first switched off.
    std::uint32_t offCount_ = 0;
    std::uint64_t switchCount_ = 0; ///< Tells a tracker that what it remembers is out of date.

    std::vector<ZonePtr> zones_;
    std::vector<LeftOutZone> leftOut_;
    std::shared_ptr<const PointIndex> index_;
    std::shared_ptr<const BoxTree> bounds_;          ///< Of the usable zones, for all but point queries.
    std::shared_ptr<const OutlineIndexes> outlines_; ///< For trackers.
};

/// All of a level's zones, in zone order.
[[nodiscard]] ZONESMITH_API std::vector<ZonePtr> zonesOf(const Level& level);

} // namespace zonesmith
