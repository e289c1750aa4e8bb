class_name ZonesmithLevel
extends RefCounted
## A level at play, without the scene tree. A wrong argument or file is reported with push_error, and changes nothing.

## After a reload, once every body has taken it in.
signal reloaded
signal _zones_replaced

const BodyOptions := preload("internal/body_options.gd")
const Bounds := preload("internal/bounds.gd")
const GameFile := preload("internal/game_file.gd")
const Segment := preload("internal/segment.gd")
const ZoneTree := preload("internal/zone_tree.gd")

var name: String
var y_axis: String  ## "down" or "up".
var pixels_per_unit: float
var properties: Dictionary
var types: Dictionary[String, Dictionary]  ## As in the game file, by name.
var zones: Array[ZonesmithZone]  ## In zone order: higher priority first.
var markers: Array[ZonesmithMarker]
var state: ZonesmithState

var _given_name: String
var _tree: ZoneTree
var _items: Array[ZonesmithItem]
var _by_id: Dictionary[String, ZonesmithItem] = {}
var _switched_off: Dictionary[String, bool] = {}
var _revision := 0  # Counts what can change a body's zones while it stands still.
var _delayed_by: Dictionary[String, WeakRef] = {}


## Null if the file can't be read. The state knows the level by `level_name`, or else by the name in the file.
static func load_file(path: String, game_state: ZonesmithState = null, level_name: String = "") -> ZonesmithLevel:
	return _create(GameFile.read_path(path, level_name), game_state, level_name)


static func load_text(text: String, game_state: ZonesmithState = null, level_name: String = "") -> ZonesmithLevel:
	return _create(GameFile.read(text, "game file", level_name), game_state, level_name)


## Takes a new export, and keeps bodies, state and switches. False if it can't be read.
func reload_file(path: String) -> bool:
	return _take(GameFile.read_path(path, _given_name))


func reload_text(text: String) -> bool:
	return _take(GameFile.read(text, "game file", _given_name))


## The options are radius, width, height, exit_margin, layers, tags, types and logic. Null if they are wrong.
func create_body(options: Dictionary = {}) -> ZonesmithBody:
	var checked := BodyOptions.read(options, BodyOptions.OF_BODY)
	return ZonesmithBody.new(self, checked) if checked != null else null


## The zones at a point, boundary included, in zone order.
func query(x: float, y: float) -> Array[ZonesmithZone]:
	return overlap(x, y, {})


## The zones that a body of these sizes and filters would be in.
func overlap(x: float, y: float, options: Dictionary) -> Array[ZonesmithZone]:
	var checked := BodyOptions.read(options, BodyOptions.OF_QUERY)
	var at := ZonesmithPoint.in_range(x, y)
	var found: Array[ZonesmithZone] = []
	if checked != null and at != null:
		for zone in _zones_near(checked.entering.area_of(Segment.new(at, at)), checked):
			if checked.entering.overlaps(zone.geometry, at):
				found.append(zone)
	found.sort_custom(ZonesmithZone.in_zone_order)
	return found


## Runs the clocks. Call it once a frame, before moving.
func update(seconds: float) -> Array[ZonesmithEvent]:
	var events: Array[ZonesmithEvent] = []
	if not is_finite(seconds) or seconds < 0.0:
		push_error("Zonesmith: time must be a finite number of seconds, and not negative")
		return events
	var causes: Array[WeakRef] = []
	for id in state._advance(seconds, name):
		var zone := find_zone(id)
		if zone != null and state.is_active(zone):
			state._fire(zone)
			events.append(ZonesmithEvent.new(ZonesmithEvent.Kind.FIRE, zone))
			causes.append(_delayed_by.get(id, WeakRef.new()))
		_delayed_by.erase(id)
	for i in events.size():
		var body: ZonesmithBody = causes[i].get_ref()
		if body != null:
			body.fired.emit(events[i].zone, 0.0)
	return events


func is_active(zone: ZonesmithZone) -> bool:
	return state.is_active(zone)


## A zone that is switched off is in no answer. A body learns of it at its next move.
func set_enabled(id: String, on: bool) -> void:
	if find_zone(id) == null:
		push_error('Zonesmith: there is no zone with the id "%s"' % id)
		return
	if on:
		_switched_off.erase(id)
	else:
		_switched_off[id] = true
	_revision += 1


func is_enabled(id: String) -> bool:
	return id not in _switched_off and find_zone(id) != null


## The zone, or else the marker, with this id.
func find(id: String) -> ZonesmithItem:
	return _by_id.get(id)


func find_zone(id: String) -> ZonesmithZone:
	return find(id) as ZonesmithZone


## Zones in zone order, then markers.
func find_by_name(item_name: String) -> Array[ZonesmithItem]:
	return _find_all(&"name", item_name)


func find_by_type(type: String) -> Array[ZonesmithItem]:
	return _find_all(&"type", type)


func find_by_source_id(source_id: String) -> Array[ZonesmithItem]:
	return _find_all(&"source_id", source_id)


## What the id in one of the item's properties names, or null.
func follow_reference(item: ZonesmithItem, property: String) -> ZonesmithItem:
	return find(item.get_text(property)) if item.properties.get(property) is String else null


## A marker's position or the centre of a zone's bounds, or null.
func place(id_or_name: String) -> ZonesmithPoint:
	var item := find(id_or_name)
	if item == null and id_or_name:
		item = find_by_name(id_or_name).pop_front()
	if item is ZonesmithZone:
		return (item as ZonesmithZone).bounds.center()
	var marker := item as ZonesmithMarker
	return ZonesmithPoint.new(marker.x, marker.y) if marker != null else null


## Where a door that leads to this level puts the body, or null.
func arrival_of(door: ZonesmithZone.Door) -> ZonesmithPoint:
	var found := place(door.place)
	return found if found != null else door.at


## For debug drawing: {"zone", "color", "points"} for each outline and hole of the zones that are switched on.
func outlines() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for zone in zones:
		if zone.id not in _switched_off:
			for points in zone.outlines():
				found.append({"zone": zone, "color": zone.color, "points": points})
	return found


static func _create(file: GameFile, game_state: ZonesmithState, level_name: String) -> ZonesmithLevel:
	var level := ZonesmithLevel.new()
	level.state = game_state if game_state != null else ZonesmithState.new()
	level._given_name = level_name
	return level if level._take(file) else null


func _take(file: GameFile) -> bool:
	if file == null:
		return false
	name = file.name
	y_axis = file.y_axis
	pixels_per_unit = file.pixels_per_unit
	properties = file.properties
	types = file.types
	zones = file.zones
	markers = file.markers
	_tree = ZoneTree.new(zones)
	_items.assign(zones)
	_items.append_array(markers)
	_by_id.clear()
	for item in _items:
		_by_id.get_or_add(item.id, item)
	for id: String in _switched_off.keys():
		if find_zone(id) == null:
			_switched_off.erase(id)
	_revision += 1
	_zones_replaced.emit()
	reloaded.emit()
	return true


func _find_all(field: StringName, wanted: String) -> Array[ZonesmithItem]:
	return _items.filter(func(item: ZonesmithItem) -> bool: return item.get(field) == wanted)


func _zones_near(area: Bounds, options: BodyOptions) -> Array[ZonesmithZone]:
	var found: Array[ZonesmithZone] = []
	_tree.search(area, found)
	return found.filter(func(zone: ZonesmithZone) -> bool:
		return zone.id not in _switched_off and options.notices(zone))
