#include "hold.h"

using namespace zonesmith;

#include <zonesmith/format/conflict_keys.h>
void holdFormatConflictKeys() {
    hold<const std::string_view>(&conflictsKey);
    hold<const std::string_view>(&conflictsFolderKey);
}

#include <zonesmith/format/value.h>
static_assert(std::same_as<Array, std::vector<Value>>);
static_assert(std::equality_comparable<Member>);
void holdFormatValue() {
    holdConstructor<Object>();
    holdConstructor<Object, const Object&>();
    holdConstructor<Object, Object&&>();
    hold<const Value*(std::string_view) const>(&Object::find);
    hold<Value*(std::string_view)>(&Object::find);
    hold<void(std::string_view, Value)>(&Object::set);
    hold<void(std::string, Value)>(&Object::append);
    hold<bool(std::string_view)>(&Object::erase);
    hold<bool() const>(&Object::empty);
    hold<std::size_t() const>(&Object::size);
    hold<std::vector<Member>::const_iterator() const>(&Object::begin);
    hold<std::vector<Member>::const_iterator() const>(&Object::end);
    hold<bool(const Object&) const>(&Object::operator==);
    holdConstructor<Value>();
    holdConstructor<Value, bool>();
    holdConstructor<Value, int>();
    holdConstructor<Value, std::int64_t>();
    holdConstructor<Value, std::uint64_t>();
    holdConstructor<Value, double>();
    holdConstructor<Value, const char*>();
    holdConstructor<Value, std::string>();
    holdConstructor<Value, Array>();
    holdConstructor<Value, Object>();
    hold<const Value::Data&() const>(&Value::data);
    hold<bool() const>(&Value::isNull);
    hold<bool() const>(&Value::isNumber);
    hold<bool(bool) const>(&Value::boolean);
    hold<double(double) const>(&Value::number);
    hold<const std::string&() const>(&Value::text);
    hold<const Array&() const>(&Value::items);
    hold<const Object&() const>(&Value::members);
    hold<const Value&(std::string_view) const>(&Value::operator[]);
    hold<bool(const Value&) const>(&Value::operator==);
    holdFields(Member{.name = any<std::string>(), .value = any<Value>()});
}

#include <zonesmith/format/export.h>
void holdFormatExport() {
    hold<std::string(const Level&, const ExportOptions&)>(formatGameFile);
    hold<void(const Level&, const ExportOptions&, const std::filesystem::path&)>(exportGameFile);
}

#include <zonesmith/format/files.h>
void holdFormatFiles() {
    holdConstructor<FileError, const std::filesystem::path&, std::string_view, std::string_view>();
    hold<std::string(const std::filesystem::path&)>(readFile);
    hold<std::string(const std::filesystem::path&)>(readTextFile);
    hold<void(const std::filesystem::path&, std::string_view)>(writeFileAtomically);
    hold<std::filesystem::path(std::string_view)>(pathFromUtf8);
    hold<std::string(const std::filesystem::path&)>(utf8FromPath);
}

#include <zonesmith/format/game_file.h>
void holdFormatGameFile() {
    hold<Level(std::string_view, const std::filesystem::path&)>(parseZones);
    hold<Level(const std::filesystem::path&)>(loadZones);
}

#include <zonesmith/format/item_text.h>
void holdFormatItemText() {
    hold<std::string(const Zone&)>(formatZone);
    hold<Zone(std::string_view, const std::filesystem::path&)>(parseZone);
    hold<std::string(const Probe&)>(formatProbe);
    hold<Probe(std::string_view, const std::filesystem::path&)>(parseProbe);
}

#include <zonesmith/format/json.h>
void holdFormatJson() {
    hold<Value(std::string_view, const std::filesystem::path&)>(parseJson);
    hold<std::string(const Value&)>(toJson);
    hold<std::string(double)>(formatNumber);
}

#include <zonesmith/format/json_lines.h>
void holdFormatJsonLines() { hold<std::vector<std::size_t>(std::string_view, std::string_view)>(linesOfItems); }

#include <zonesmith/format/level_file.h>
void holdFormatLevelFile() {
    hold<Level(std::string_view, const std::filesystem::path&)>(parseLevel);
    hold<Level(const std::filesystem::path&)>(loadLevel);
    hold<std::string(const Level&, const std::filesystem::path&)>(formatLevel);
    hold<void(const Level&, const std::filesystem::path&, const std::function<void()>&)>(saveLevel);
}

#include <zonesmith/format/limits.h>
void holdFormatLimits() {
    hold<const std::size_t>(&maxFileBytes);
    hold<const std::size_t>(&maxNesting);
    hold<const std::size_t>(&maxZones);
    hold<const std::size_t>(&maxZoneVertices);
    hold<const std::size_t>(&maxLevelVertices);
    hold<const std::size_t>(&maxPoints);
}

#include <zonesmith/format/newer_file.h>
void holdFormatNewerFile() { hold<void(const std::filesystem::path&)>(refuseNewerFile); }

#include <zonesmith/format/snapshot_file.h>
void holdFormatSnapshotFile() {
    holdFields(Snapshot{.level = any<Level>(),
                        .file = any<std::filesystem::path>(),
                        .fileStamp = any<std::string>(),
                        .sharedTypesAsRead = any<std::optional<std::vector<ZoneType>>>()});
    hold<void(Snapshot, const std::filesystem::path&)>(saveSnapshot);
    hold<Snapshot(const std::filesystem::path&)>(loadSnapshot);
}

#include <zonesmith/format/stream.h>
void holdFormatStream() { hold<std::string(std::istream&, const std::filesystem::path&)>(readTextStream); }

#include <zonesmith/format/text.h>
void holdFormatText() { hold<std::string(std::string)>(decodeText); }

#include <zonesmith/format/types_file.h>
void holdFormatTypesFile() {
    hold<SharedTypes(const std::filesystem::path&)>(loadSharedTypes);
    hold<void(const SharedTypes&, const std::vector<ZoneType>&)>(saveSharedTypes);
    hold<std::string(const Settings&)>(sharedTypesWarning);
}
