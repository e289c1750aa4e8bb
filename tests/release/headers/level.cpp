#include "hold.h"

using namespace zonesmith;

#include <zonesmith/level/collection.h>
static_assert(std::same_as<Slot, std::uint32_t>);

#include <zonesmith/level/probe.h>
static_assert(std::equality_comparable<Probe>);
void holdLevelProbe() {
    hold<const std::string&() const>(&Probe::label);
    hold<bool() const>(&Probe::hasExpectation);
    holdFields(Probe{.id = any<std::string>(),
                     .name = any<std::string>(),
                     .at = any<Vec2>(),
                     .inside = any<std::vector<std::string>>(),
                     .outside = any<std::vector<std::string>>(),
                     .origin = any<Object>(),
                     .unknown = any<Object>()});
}

#include <zonesmith/level/layer.h>
static_assert(std::equality_comparable<Layer>);
void holdLevelLayer() {
    holdFields(
        Layer{.name = any<std::string>(), .visible = any<bool>(), .locked = any<bool>(), .unknown = any<Object>()});
}

#include <zonesmith/level/map_source.h>
static_assert(std::equality_comparable<MapSource>);
void holdLevelMapSource() {
    holdFields(MapSource{.file = any<std::filesystem::path>(),
                         .part = any<std::string>(),
                         .layers = any<std::vector<std::string>>(),
                         .relocations = any<std::map<std::filesystem::path, std::filesystem::path>>(),
                         .opacity = any<double>(),
                         .unknown = any<Object>()});
}

#include <zonesmith/level/rules.h>
static_assert(countUp(Severity::Warning, Severity::Error));
static_assert(std::equality_comparable<Motion>);
static_assert(std::equality_comparable<LayerRule>);
static_assert(std::equality_comparable<Route>);
static_assert(std::equality_comparable<Dismissal>);
static_assert(std::equality_comparable<Rules>);
void holdLevelRules() {
    hold<std::string_view(Severity)>(nameOf);
    hold<double() const>(&Motion::pixelsPerTick);
    holdFields(Motion{
        .topSpeed = any<double>(), .tickRate = any<double>(), .bodyRadius = any<double>(), .unknown = any<Object>()});
    holdFields(LayerRule{.layer = any<std::string>(),
                         .mustNotOverlap = any<bool>(),
                         .oneMustWin = any<bool>(),
                         .mustCover = any<std::string>(),
                         .unknown = any<Object>()});
    hold<const std::string&() const>(&Route::label);
    holdFields(Route{.id = any<std::string>(),
                     .name = any<std::string>(),
                     .start = any<Vec2>(),
                     .goal = any<Vec2>(),
                     .radius = any<double>(),
                     .blockedBy = any<std::vector<std::string>>(),
                     .mustCross = any<std::vector<std::string>>(),
                     .mustReachAll = any<bool>(),
                     .unknown = any<Object>()});
    holdFields(Dismissal{.code = any<std::string>(),
                         .zones = any<std::vector<std::string>>(),
                         .subject = any<std::string>(),
                         .reason = any<std::string>(),
                         .unknown = any<Object>()});
    holdFields(Rules{.severities = any<std::map<std::string, std::optional<Severity>, std::less<>>>(),
                     .seamWidth = any<double>(),
                     .motion = any<Motion>(),
                     .layers = any<std::vector<LayerRule>>(),
                     .routes = any<std::vector<Route>>(),
                     .dismissed = any<std::vector<Dismissal>>(),
                     .unknown = any<Object>()});
}

#include <zonesmith/level/walk.h>
static_assert(std::equality_comparable<ExpectedEvent>);
static_assert(std::equality_comparable<Walk>);
void holdLevelWalk() {
    holdFields(ExpectedEvent{.kind = any<EventKind>(), .zone = any<std::string>()});
    hold<const std::string&() const>(&Walk::label);
    holdFields(Walk{.id = any<std::string>(),
                    .name = any<std::string>(),
                    .path = any<std::vector<Vec2>>(),
                    .radius = any<double>(),
                    .expected = any<std::optional<std::vector<ExpectedEvent>>>(),
                    .unknown = any<Object>()});
}

#include <zonesmith/level/zone_type.h>
static_assert(countUp(FieldKind::Bool, FieldKind::Int, FieldKind::Float, FieldKind::Text, FieldKind::Enum,
                      FieldKind::Color, FieldKind::File, FieldKind::ZoneReference));
static_assert(std::equality_comparable<Field>);
static_assert(std::equality_comparable<ZoneType>);
void holdLevelZoneType() {
    holdFields(Field{.name = any<std::string>(),
                     .kind = any<FieldKind>(),
                     .defaultValue = any<Value>(),
                     .required = any<bool>(),
                     .choices = any<std::vector<std::string>>(),
                     .unknown = any<Object>()});
    holdFields(ZoneType{.name = any<std::string>(),
                        .color = any<std::string>(),
                        .fields = any<std::vector<Field>>(),
                        .unknown = any<Object>()});
}

#include <zonesmith/level/settings.h>
static_assert(std::equality_comparable<Backdrop>);
static_assert(std::equality_comparable<ExportOptions>);
static_assert(countUp(ExportFormat::Game, ExportFormat::Godot, ExportFormat::Tiled));
static_assert(countUp(Loader::None, Loader::JavaScript, Loader::CSharp, Loader::Lua));
static_assert(std::equality_comparable<ExportTarget>);
static_assert(std::equality_comparable<SharedTypes>);
static_assert(std::equality_comparable<Settings>);
void holdLevelSettings() {
    holdFields(Backdrop{.image = any<std::filesystem::path>(),
                        .position = any<Vec2>(),
                        .scale = any<double>(),
                        .opacity = any<double>(),
                        .unknown = any<Object>()});
    holdFields(ExportOptions{.yUp = any<bool>(), .pixelsPerUnit = any<double>(), .maxVertices = any<std::size_t>()});
    hold<const std::array<std::string_view, 3>>(&exportFormatNames);
    hold<const std::array<std::string_view, 4>>(&loaderNames);
    hold<bool(std::string_view) const>(&ExportTarget::takesLayer);
    holdFields(ExportTarget{.path = any<std::filesystem::path>(),
                            .format = any<ExportFormat>(),
                            .options = any<ExportOptions>(),
                            .convexParts = any<bool>(),
                            .loader = any<Loader>(),
                            .layers = any<std::optional<std::vector<std::string>>>(),
                            .onSave = any<bool>(),
                            .unknown = any<Object>()});
    holdFields(SharedTypes{.file = any<std::filesystem::path>(),
                           .types = any<std::vector<ZoneType>>(),
                           .error = any<std::string>(),
                           .unknown = any<Object>()});
    hold<const Layer*(std::string_view) const>(&Settings::findLayer);
    hold<const ZoneType*(std::string_view) const>(&Settings::findType);
    hold<bool(std::string_view) const>(&Settings::isVisible);
    hold<bool(std::string_view) const>(&Settings::isEditable);
    holdFields(Settings{.precision = any<double>(),
                        .backdrop = any<std::optional<Backdrop>>(),
                        .map = any<std::optional<MapSource>>(),
                        .layers = any<std::vector<Layer>>(),
                        .types = any<std::vector<ZoneType>>(),
                        .sharedTypes = any<std::optional<SharedTypes>>(),
                        .exports = any<std::vector<ExportTarget>>(),
                        .walks = any<std::vector<Walk>>(),
                        .rules = any<Rules>(),
                        .unknown = any<Object>()});
}

#include <zonesmith/level/zone.h>
static_assert(std::equality_comparable<Zone>);
static_assert(std::same_as<ZonePtr, std::shared_ptr<const Zone>>);
void holdLevelZone() {
    hold<const std::string&() const>(&Zone::label);
    holdFields(Zone{.id = any<std::string>(),
                    .name = any<std::string>(),
                    .type = any<std::string>(),
                    .layer = any<std::string>(),
                    .priority = any<int>(),
                    .tags = any<std::vector<std::string>>(),
                    .properties = any<Object>(),
                    .shape = any<Shape>(),
                    .origin = any<Object>(),
                    .unknown = any<Object>()});
}

#include <zonesmith/level/level.h>
void holdLevelLevel() {
    holdFields(
        Level{.zones = any<Collection<Zone>>(), .probes = any<Collection<Probe>>(), .settings = any<Settings>()});
    hold<void(const Level&, std::vector<Slot>&)>(sortInZoneOrder);
    hold<double(double, double)>(roundTo);
    hold<Vec2(double, Vec2)>(roundTo);
    hold<std::string()>(randomId);
}

#include <zonesmith/level/change.h>
void holdLevelChange() {
    hold<bool() const>(&Change::empty);
    hold<Change() const>(&Change::reversed);
    hold<Change(const Change&) const>(&Change::then);
    hold<void(Level&) const>(&Change::applyTo);
    holdFields(Change{.zones = any<std::vector<Swap<Zone>>>(),
                      .probes = any<std::vector<Swap<Probe>>>(),
                      .settings = any<Swap<Settings>>()});
    holdConstructor<Edit, const Level&>();
    hold<const Level&() const>(&Edit::level);
    hold<Settings&()>(&Edit::settings);
    hold<Vec2(Vec2) const>(&Edit::rounded);
    hold<Change()>(&Edit::finish);
    hold<Draft<Zone>>(&Edit::zones);
    hold<Draft<Probe>>(&Edit::probes);
}

#include <zonesmith/level/fields.h>
void holdLevelFields() {
    hold<const std::array<std::string_view, 8>>(&fieldKindNames);
    hold<bool(std::string_view)>(isColorText);
    hold<bool(const Value&, const Field&)>(fits);
    hold<const Field*(const ZoneType*, std::string_view)>(findField);
    hold<const Value&(const Zone&, const Field&)>(valueOf);
    hold<Object(const Settings&, const Zone&)>(resolvedProperties);
}

#include <zonesmith/level/zone_names.h>
void holdLevelZoneNames() {
    holdConstructor<ZoneNames, const Level&>();
    hold<void(const Change&)>(&ZoneNames::update);
    hold<std::size_t(std::string_view) const>(&ZoneNames::count);
    hold<std::int64_t(const std::string&) const>(&ZoneNames::highestNumber);
}

#include <zonesmith/level/level_index.h>
static_assert(std::equality_comparable<Hit>);
void holdLevelLevelIndex() {
    holdFields(Hit{.zone = any<Slot>(), .location = any<Location>()});
    holdConstructor<LevelIndex, const Level&>();
    hold<void(const Change&)>(&LevelIndex::update);
    hold<const Level&() const>(&LevelIndex::level);
    hold<const Box&(Slot) const>(&LevelIndex::bounds);
    hold<Verdict(Slot) const>(&LevelIndex::verdict);
    hold<bool(Slot) const>(&LevelIndex::isUsable);
    hold<Box() const>(&LevelIndex::extent);
    hold<std::vector<Slot>(const Box&) const>(&LevelIndex::zonesNear);
    hold<std::vector<Slot>(const Box&) const>(&LevelIndex::probesIn);
    hold<std::vector<Hit>(Vec2) const>(&LevelIndex::hitsAt);
    hold<const ZoneNames&() const>(&LevelIndex::names);
    hold<bool(const std::string&) const>(&LevelIndex::isReferredTo);
}

#include <zonesmith/level/references.h>
void holdLevelReferences() {
    hold<const std::string_view>(&leftInMapKey);
    hold<bool(const Zone&, const std::string&)>(refersIntoMap);
    hold<bool(const Swap<Settings>&)>(changesTypes);
}

#include <zonesmith/level/vertex_ref.h>
static_assert(std::totally_ordered<VertexRef>);
void holdLevelVertexRef() { holdFields(VertexRef{.zone = any<Slot>(), .number = any<std::size_t>()}); }
