#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/box_index.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/outline_index.h"
#include "zonesmith/model/zone_names.h"

namespace zonesmith {

struct Hit {
    Slot zone = 0;
    Location location = Location::Inside;

    bool operator==(const Hit&) const = default;
};

/// Where the zones and probes of a changing level are. An update costs in proportion to the change.
class ZONESMITH_API LevelIndex {
public:
    /// `level` must outlive the index.
    explicit LevelIndex(const Level& level);

    /// Call after `change` has been applied to the level.
    void update(const Change& change);

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const Box& bounds(Slot zone) const { return zones_.boxOf(zone); }
    [[nodiscard]] Verdict verdict(Slot zone) const { return verdicts_[zone]; }
    /// Whether queries answer for the zone: it is neither degenerate nor self-intersecting.
    [[nodiscard]] bool isUsable(Slot zone) const;
    /// Around every zone and probe.
    [[nodiscard]] Box extent() const;

    /// The zones whose bounds meet `area`, in file order.
    [[nodiscard]] std::vector<Slot> zonesNear(const Box& area) const { return zones_.find(area); }
    [[nodiscard]] std::vector<Slot> probesIn(const Box& area) const { return probes_.find(area); }

    /// The usable zones that contain `point`, exactly, in zone order.
    [[nodiscard]] std::vector<Hit> hitsAt(Vec2 point) const;

    /// Null unless the zone is usable and has many vertices.
    [[nodiscard]] const OutlineIndex* outlineOf(Slot zone) const { return outlines_.find(zone); }
    /// The zone's shape, or one of fewer vertices that answers alike within `reach` of `step`.
    [[nodiscard]] const Shape& shapeNear(Slot zone, const Segment& step, double reach, NearShape& room) const;
    /// A short cut, for a zone of many vertices only: if true, it has no point in `area`.
    [[nodiscard]] bool isClearOf(Slot zone, const Box& area) const;

    // What these two need is built on first use, so only one thread may call them.
    [[nodiscard]] const ZoneNames& names() const;
    /// Whether a field of any zone or marker refers to this id.
    [[nodiscard]] bool isReferredTo(const std::string& id) const;

private:
    void countReferences(const Zone& zone, int by) const;
    void placeZone(Slot slot, const Zone& zone);

    const Level* level_;
    BoxIndex zones_;
    BoxIndex probes_;
    std::vector<Verdict> verdicts_;
    OutlineIndexes outlines_;
    mutable std::optional<ZoneNames> names_;
    mutable std::optional<std::unordered_map<std::string, int>> references_; ///< How many there are to each id.
};

} // namespace zonesmith
