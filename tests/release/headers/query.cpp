#include "hold.h"

using namespace zonesmith;

#include <zonesmith/query/event_kind.h>
static_assert(countUp(EventKind::Enter, EventKind::Exit));
void holdQueryEventKind() { hold<std::string_view(EventKind)>(nameOf); }

#include <zonesmith/query/convex_sides.h>
void holdQueryConvexSides() {
    holdFields(ConvexSides::Bounds{.depth = any<double>(), .distance = any<double>(), .clearance = any<double>()});
    holdConstructor<ConvexSides, const Shape&>();
    hold<const Shape&() const>(&ConvexSides::shape);
    hold<bool() const>(&ConvexSides::exist);
    hold<ConvexSides::Bounds(const Segment&) const>(&ConvexSides::measure);
    hold<double(Vec2) const>(&ConvexSides::distanceAtMost);
}

#include <zonesmith/query/step_events.h>
void holdQueryStepEvents() {
    holdFields(StepEvents::Entry{
        .t = any<double>(), .round = any<std::uint32_t>(), .kind = any<EventKind>(), .zone = any<std::uint32_t>()});
    hold<void()>(&StepEvents::clear);
    hold<void(EventKind, std::uint32_t)>(&StepEvents::add);
    hold<bool(std::uint32_t, const Shape&, const Segment&, double, double, bool)>(&StepEvents::sweep);
    hold<std::span<const StepEvents::Entry>()>(&StepEvents::sorted);
}

#include <zonesmith/query/vector_code.h>
static_assert(countUp(VectorCode::Portable, VectorCode::Sse2, VectorCode::Avx2, VectorCode::Neon));
void holdQueryVectorCode() {
    hold<std::span<const VectorCode>()>(availableVectorCodes);
    hold<std::string_view(VectorCode)>(nameOf);
}

#include <zonesmith/query/zone_mask.h>
void holdQueryZoneMask() {
    holdConstructor<ZoneMask>();
    holdConstructor<ZoneMask, const ZoneSet&, const std::function<bool(const Zone&)>&>();
    hold<ZoneMask(const ZoneSet&, std::string_view)>(&ZoneMask::ofLayer);
    hold<ZoneMask(const ZoneSet&, std::string_view)>(&ZoneMask::ofTag);
    hold<ZoneMask(const ZoneSet&, std::span<const std::uint32_t>)>(&ZoneMask::ofZones);
    hold<bool(std::uint32_t) const>(&ZoneMask::has);
}

#include <zonesmith/query/zone_set.h>
static_assert(countUp(Method::HalfPlane, Method::AngleSum));
static_assert(std::equality_comparable<LeftOutZone>);
void holdQueryZoneSet() {
    holdFields(LeftOutZone{.zone = any<std::uint32_t>(), .verdict = any<Verdict>()});
    hold<std::span<const std::uint32_t>(std::size_t) const>(&BatchAnswer::operator[]);
    holdFields(BatchAnswer{.zones = any<std::vector<std::uint32_t>>(), .starts = any<std::vector<std::size_t>>()});
    holdFields(RayHit{.zone = any<std::uint32_t>(), .t = any<double>(), .at = any<Vec2>(), .normal = any<Vec2>()});
    holdConstructor<ZoneSet, std::vector<ZonePtr>, Method, VectorCode>();
    hold<std::uint32_t() const>(&ZoneSet::size);
    hold<const Zone&(std::uint32_t) const>(&ZoneSet::operator[]);
    hold<const std::vector<LeftOutZone>&() const>(&ZoneSet::leftOut);
    hold<std::string(const LeftOutZone&) const>(&ZoneSet::warningFor);
    hold<std::size_t() const>(&ZoneSet::indexBytes);
    hold<std::optional<std::uint32_t>(std::string_view) const>(&ZoneSet::findId);
    hold<std::optional<std::uint32_t>(std::string_view, std::uint32_t) const>(&ZoneSet::findName);
    hold<void(std::uint32_t, bool)>(&ZoneSet::setEnabled);
    hold<bool(std::uint32_t) const>(&ZoneSet::isEnabled);
    hold<std::size_t(Vec2, std::span<std::uint32_t>) const>(&ZoneSet::query);
    hold<std::vector<std::uint32_t>(Vec2) const>(&ZoneSet::query);
    hold<std::size_t(std::span<const Vec2>, std::span<std::uint32_t>, std::span<std::uint32_t>) const>(
        &ZoneSet::queryBatch);
    hold<BatchAnswer(std::span<const Vec2>) const>(&ZoneSet::queryBatch);
    hold<std::size_t(Vec2, double, std::span<std::uint32_t>, const ZoneMask&) const>(&ZoneSet::queryCircle);
    hold<std::size_t(const Box&, std::span<std::uint32_t>, const ZoneMask&) const>(&ZoneSet::queryBox);
    hold<std::size_t(std::span<const Vec2>, std::span<std::uint32_t>, const ZoneMask&) const>(&ZoneSet::queryPolygon);
    hold<std::optional<RayHit>(Vec2, Vec2, const ZoneMask&) const>(&ZoneSet::castRay);
    hold<std::vector<ZonePtr>(const Level&)>(zonesOf);
}

#include <zonesmith/query/tracker.h>
static_assert(std::same_as<BodyId, std::uint32_t>);
static_assert(std::equality_comparable<Event>);
void holdQueryTracker() {
    holdFields(BodyOptions{.radius = any<double>(), .exitMargin = any<double>(), .mask = any<ZoneMask>()});
    holdFields(
        Event{.body = any<BodyId>(), .zone = any<std::uint32_t>(), .kind = any<EventKind>(), .t = any<double>()});
    holdConstructor<Tracker, const ZoneSet&>();
    hold<BodyId(const BodyOptions&)>(&Tracker::add);
    hold<std::span<const Event>(BodyId)>(&Tracker::remove);
    hold<std::span<const Event>(BodyId, Vec2)>(&Tracker::move);
    hold<std::span<const Event>(std::span<const BodyId>, std::span<const Vec2>)>(&Tracker::moveAll);
    hold<std::span<const Event>(BodyId, Vec2)>(&Tracker::teleport);
    hold<std::span<const Event>()>(&Tracker::refresh);
    hold<std::size_t(BodyId, std::span<std::uint32_t>) const>(&Tracker::zonesOf);
    hold<std::optional<std::uint32_t>(BodyId) const>(&Tracker::winningZone);
}

#include <zonesmith/game.h>
void holdGame() {
    hold<ZoneSet(const std::filesystem::path&, std::vector<std::string>*)>(loadZoneSet);
    hold<ZoneSet(std::string_view, const std::filesystem::path&, std::vector<std::string>*)>(parseZoneSet);
    hold<ZoneSet(std::vector<Zone>, std::vector<std::string>*)>(buildZoneSet);
}

#include <zonesmith/query/box_index.h>
void holdQueryBoxIndex() {
    hold<void(std::uint32_t, const Box&)>(&BoxIndex::put);
    hold<void(std::uint32_t)>(&BoxIndex::remove);
    hold<const Box&(std::uint32_t) const>(&BoxIndex::boxOf);
    hold<Box() const>(&BoxIndex::extent);
    hold<std::vector<std::uint32_t>(const Box&) const>(&BoxIndex::find);
}

#include <zonesmith/query/scatter.h>
void holdQueryScatter() { hold<std::vector<Vec2>(const Box&, std::size_t, std::uint64_t)>(scatterPoints); }
