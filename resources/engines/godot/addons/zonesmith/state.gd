class_name ZonesmithState
extends RefCounted
## The flags and clocks of a whole game. Hand the same one to each level.

const Json := preload("internal/exact_json.gd")
const Kinds := preload("internal/json_kinds.gd")

const _FORMAT := "zonesmith-state"
const _AS_GOOD_AS_DUE := 1e-9  # Three tenths of a second are over after three frames of a tenth.

var _flags: Dictionary[String, bool] = {}
# A zone's key is [level, id]. The clocks hold the seconds that are left.
var _spent: Dictionary[Array, bool] = {}
var _cooling: Dictionary[Array, float] = {}
var _delayed: Dictionary[Array, float] = {}


## Takes what [method save] gave, in any of Zonesmith's run-times. Reports anything else, and returns null.
static func load_text(text: String) -> ZonesmithState:
	var saved: Variant = Json.parse_object(text, "saved state")
	if saved == null:
		return null
	var state := ZonesmithState.new()
	var misfit := state._read(saved)
	if misfit:
		push_error('Zonesmith: saved state: "%s" is missing, malformed or not supported' % misfit)
		return null
	return state


## As JSON.
func save() -> String:
	var saved := {"format": _FORMAT, "version": 1, "flags": flags(), "spent": _entries_of(_spent),
			"cooling": _entries_of(_cooling), "delayed": _entries_of(_delayed)}
	return JSON.stringify(saved, "", false, true)


func has_flag(flag: String) -> bool:
	return flag in _flags


func set_flag(flag: String, on: bool = true) -> void:
	if on:
		_flags[flag] = true
	else:
		_flags.erase(flag)


## Those that are set, sorted.
func flags() -> PackedStringArray:
	var names := PackedStringArray(_flags.keys())
	names.sort()
	return names


func is_active(zone: ZonesmithZone) -> bool:
	for flag in zone.logic.requires:
		if flag not in _flags:
			return false
	for flag in zone.logic.unless:
		if flag in _flags:
			return false
	return true


# The rest is for levels and bodies.
func _is_ready(zone: ZonesmithZone) -> bool:
	var key := _key_of(zone)
	return key not in _spent and key not in _cooling and key not in _delayed


func _start_delay(zone: ZonesmithZone) -> void:
	_delayed[_key_of(zone)] = zone.logic.delay


func _fire(zone: ZonesmithZone) -> void:
	for flag in zone.logic.clears:
		set_flag(flag, false)
	for flag in zone.logic.sets:
		set_flag(flag)
	if zone.logic.once:
		_spent[_key_of(zone)] = true
	elif zone.logic.cooldown > 0.0:
		_cooling[_key_of(zone)] = zone.logic.cooldown


# Returns the ids of the level's delays that are over, the longest due first.
func _advance(seconds: float, level_name: String) -> PackedStringArray:
	for key: Array in _cooling.keys():
		_cooling[key] -= seconds
		if _cooling[key] <= _AS_GOOD_AS_DUE:
			_cooling.erase(key)
	var due: Array[Array] = []
	for key: Array in _delayed.keys():
		_delayed[key] -= seconds
		if _delayed[key] <= _AS_GOOD_AS_DUE and key[0] == level_name:
			due.append([_delayed[key], due.size(), key[1]])  # The count keeps ties in order.
			_delayed.erase(key)
	due.sort()
	return PackedStringArray(due.map(func(clock: Array) -> String: return clock[2]))


# Returns the key that is wrong, if any.
func _read(saved: Dictionary) -> String:
	if not is_same(saved.get("format"), _FORMAT):
		return "format"
	if not is_same(saved.get("version"), 1.0):
		return "version"
	if not Kinds.is_texts(saved.get("flags", [])):
		return "flags"
	for flag: String in saved.get("flags", []):
		set_flag(flag)
	var lists := {"spent": _spent, "cooling": _cooling, "delayed": _delayed}
	for list: String in lists:
		if saved.get(list, []) is not Array:
			return list
		for entry: Variant in saved.get(list, []):
			if not _is_entry(entry) or (list != "spent" and not Kinds.has_numbers(entry, ["seconds"])):
				return list
			lists[list][[entry["level"], entry["zone"]]] = true if list == "spent" else entry["seconds"]
	return ""


static func _is_entry(entry: Variant) -> bool:
	var keys: Dictionary = entry if entry is Dictionary else {}
	return keys.get("level") is String and keys.get("zone") is String


static func _key_of(zone: ZonesmithZone) -> Array:
	return [zone.level_name, zone.id]


static func _entries_of(zones: Dictionary) -> Array[Dictionary]:
	var entries: Array[Dictionary] = []
	for key: Array in zones:
		entries.append({"level": key[0], "zone": key[1]})
		if zones[key] is float:
			entries[-1]["seconds"] = zones[key]
	return entries
