## What a game file holds, read and checked.

const Bounds := preload("bounds.gd")
const GameFile := preload("game_file.gd")
const Json := preload("exact_json.gd")
const Kinds := preload("json_kinds.gd")
const Shape := preload("shape.gd")

const _UNTYPED_COLOR := Color.GRAY
const _FILE_KEYS := {"level": "", "yAxis": "", "pixelsPerUnit": 1.0, "properties": {}}
const _ITEM_KEYS := {"id": "", "name": "", "type": "", "layer": "", "tags": [], "properties": {}, "sourceId": ""}
const _ZONE_KEYS := {"priority": 0.0, "shape": "", "terrain": "", "logic": {}, "door": {}}
const _LOGIC_KEYS := {
	"requires": [], "unless": [], "sets": [], "clears": [], "once": true, "delay": 0.0, "cooldown": 0.0,
}

var name: String
var y_axis: String
var pixels_per_unit: float
var properties: Dictionary
var types: Dictionary[String, Dictionary] = {}
var zones: Array[ZonesmithZone] = []
var markers: Array[ZonesmithMarker] = []


## Reports what is wrong, under the name `what`, and returns null.
static func read(text: String, what: String, level_name: String) -> GameFile:
	var parsed: Variant = Json.parse_object(text, what)
	if parsed == null:
		return null
	var file := GameFile.new()
	var problem := file._read_header(parsed, level_name)
	if not problem:
		problem = file._read_lists(parsed)
	if problem:
		push_error("Zonesmith: %s: %s" % [what, problem])
		return null
	return file


static func read_path(path: String, level_name: String) -> GameFile:
	var opened := FileAccess.open(path, FileAccess.READ)
	if opened == null:
		push_error("Zonesmith: %s: %s" % [path, error_string(FileAccess.get_open_error())])
		return null
	return read(opened.get_as_text(), path, level_name)


func _read_header(file: Dictionary, level_name: String) -> String:
	if not is_same(file.get("format"), "zonesmith-zones"):
		return "not a Zonesmith game file: export the level"
	if not is_same(file.get("version"), 1.0):
		return "this add-on reads only format version 1"
	var misfit := Kinds.misfit(file, _FILE_KEYS)
	if misfit:
		return '"%s" is malformed' % misfit
	name = level_name if level_name else file.get("level", "")
	y_axis = file.get("yAxis", "down")
	pixels_per_unit = file.get("pixelsPerUnit", 1.0)
	properties = file.get("properties", {})
	return "" if pixels_per_unit > 0.0 else '"pixelsPerUnit" must be above 0'


func _read_lists(file: Dictionary) -> String:
	# Each reader returns the key that is wrong, if any.
	var readers: Dictionary[String, Callable] = {"types": _read_type, "zones": _read_zone, "markers": _read_marker}
	for list in readers:
		var entries: Variant = file.get(list, [])
		if entries is not Array or (list == "zones" and list not in file):
			return '"%s" is missing or malformed' % list
		for i in len(entries):
			if entries[i] is not Dictionary:
				return "%s[%d] is not an object" % [list, i]
			var misfit: String = readers[list].call(entries[i])
			if misfit:
				return '%s[%d]: "%s" is missing or malformed' % [list, i, misfit]
	return ""


func _read_type(entry: Dictionary) -> String:
	if entry.get("name") is not String:
		return "name"
	types[entry["name"]] = entry
	return Kinds.misfit(entry, {"color": ""})


func _read_marker(entry: Dictionary) -> String:
	for axis: String in ["x", "y"]:
		if not Kinds.is_number(entry.get(axis)):
			return axis
	var marker := ZonesmithMarker.new()
	marker.x = entry["x"]
	marker.y = entry["y"]
	markers.append(marker)
	return _read_item(marker, entry)


func _read_zone(entry: Dictionary) -> String:
	var zone := ZonesmithZone.new()
	for misfit: String in [_read_item(zone, entry), Kinds.misfit(entry, _ZONE_KEYS)]:
		if misfit:
			return misfit
	if not Kinds.has_numbers(entry.get("bounds"), ["minX", "minY", "maxX", "maxY"]):
		return "bounds"
	var box: Dictionary = entry["bounds"]
	zone.bounds = Bounds.spanning(ZonesmithPoint.new(box.minX, box.minY), ZonesmithPoint.new(box.maxX, box.maxY))
	zone.level_name = name
	zone.number = zones.size()
	zone.priority = int(entry.get("priority", 0.0))
	zone.shape = entry.get("shape", "")
	zone.terrain = entry.get("terrain", "")
	zone.blend_distance = zone.get_number("blendDistance") / pixels_per_unit
	var type: Dictionary = types.get(zone.type, {})
	zone.color = ZonesmithItem.parse_color(str(type.get("color")), _UNTYPED_COLOR)
	zones.append(zone)
	if not (_read_circle(zone.geometry, entry) if zone.shape == "circle" else _read_rings(zone.geometry, entry)):
		return "shape"
	if "door" in entry and not _read_door(zone, entry["door"]):
		return "door"
	return _read_logic(zone.logic, entry.get("logic", {}))


static func _read_item(item: ZonesmithItem, entry: Dictionary) -> String:
	var misfit := Kinds.misfit(entry, _ITEM_KEYS) if "id" in entry else "id"
	if not misfit:
		item.id = entry["id"]
		item.name = entry.get("name", "")
		item.type = entry.get("type", "")
		item.layer = entry.get("layer", "")
		item.tags = PackedStringArray(entry.get("tags", []))
		item.properties = entry.get("properties", {})
		item.source_id = entry.get("sourceId", "")
	return misfit


static func _read_logic(logic: ZonesmithZone.Logic, entry: Dictionary) -> String:
	var misfit := Kinds.misfit(entry, _LOGIC_KEYS)
	if misfit:
		return "logic." + misfit
	logic.requires = PackedStringArray(entry.get("requires", []))
	logic.unless = PackedStringArray(entry.get("unless", []))
	logic.sets = PackedStringArray(entry.get("sets", []))
	logic.clears = PackedStringArray(entry.get("clears", []))
	logic.once = entry.get("once", false)
	logic.delay = entry.get("delay", 0.0)
	logic.cooldown = entry.get("cooldown", 0.0)
	return ""


static func _read_door(zone: ZonesmithZone, entry: Dictionary) -> bool:
	if Kinds.misfit(entry, {"level": "", "place": ""}):
		return false
	zone.door = ZonesmithZone.Door.new()
	zone.door.level = entry.get("level", "")
	zone.door.place = entry.get("place", "")
	var at: Variant = entry.get("at")
	if at is Array and len(at) == 2 and (at as Array).all(Kinds.is_number):
		zone.door.at = ZonesmithPoint.new(at[0], at[1])
	return at == null or zone.door.at != null


static func _read_circle(shape: Shape, entry: Dictionary) -> bool:
	if not Kinds.is_number(entry.get("radius")) or entry["radius"] < 0.0:
		return false
	shape.center = _point_of(entry.get("center"))
	shape.radius = entry["radius"]
	return shape.center != null


static func _read_rings(shape: Shape, entry: Dictionary) -> bool:
	var rings: Variant = entry.get("holes", []) if "outline" in entry else entry.get("parts")
	if rings is not Array or ("outline" not in entry and len(rings) != 1):
		return false
	for ring: Variant in [{"points": entry["outline"]}] + rings if "outline" in entry else rings:
		if ring is not Dictionary or (ring as Dictionary).get("points") is not Array:
			return false
		var points: Array[ZonesmithPoint] = []
		points.assign((ring["points"] as Array).map(_point_of))
		if points.size() < 3 or null in points:
			return false
		shape.add_ring(points)
	return true


static func _point_of(entry: Variant) -> ZonesmithPoint:
	return ZonesmithPoint.in_range(entry["x"], entry["y"]) if Kinds.has_numbers(entry, ["x", "y"]) else null
