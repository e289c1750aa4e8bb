## Works out when a body enters and leaves zones, whatever the flags.

const BodyOptions := preload("body_options.gd")
const Segment := preload("segment.gd")
const Stretch := preload("stretch.gd")

var at: ZonesmithPoint  ## Null for nowhere.
var _level: ZonesmithLevel
var _options: BodyOptions
var _revision := -1
var _inside: Dictionary[ZonesmithZone, bool] = {}
# Of the move at hand. Entries are [t, round, exits, zone number], which is their order.
var _entries: Array[Array] = []
var _last_entries: Dictionary[ZonesmithZone, Array] = {}


func _init(level: ZonesmithLevel, options: BodyOptions) -> void:
	_level = level
	_options = options


func go(to: ZonesmithPoint, is_swept: bool) -> Array[ZonesmithEvent]:
	if not is_swept:
		_place(to)
	elif _revision != _level._revision:
		_place(at)
	if is_swept and not to.equals(at):
		var step := Segment.new(at, to)
		for zone in _candidates(step):
			_sweep(zone, step)
	at = to
	_revision = _level._revision
	_entries.sort()
	var events: Array[ZonesmithEvent] = []
	for entry in _entries:
		var kind := ZonesmithEvent.Kind.EXIT if entry[2] else ZonesmithEvent.Kind.ENTER
		events.append(ZonesmithEvent.new(kind, _level.zones[entry[3]], entry[0]))
	_entries.clear()
	_last_entries.clear()
	return events


## After a reload: the new zones that it counts as being in.
func adopt(zones: Array[ZonesmithZone]) -> void:
	_inside.clear()
	for zone in zones:
		_inside[zone] = true


func _candidates(step: Segment) -> Array[ZonesmithZone]:
	var zones := _level._zones_near(_options.entering.area_of(step), _options)
	for zone in _inside:
		if zone not in zones:
			zones.append(zone)
	return zones


func _place(to: ZonesmithPoint) -> void:
	for zone: ZonesmithZone in _candidates(Segment.new(to, to)) if to != null else _inside.keys():
		var shape := _options.leaving if zone in _inside else _options.entering
		if (to != null and _level.is_enabled(zone.id) and shape.overlaps(zone.geometry, to)) != (zone in _inside):
			_toggle(zone, 0.0)


func _sweep(zone: ZonesmithZone, step: Segment) -> void:
	# Far from every edge, nothing changes.
	if zone.geometry.center == null and zone.geometry.edges_in(_options.leaving.area_of(step)).is_empty():
		return
	var touching := _options.entering.sweep(zone.geometry, step)
	if touching.is_empty() and zone not in _inside:
		return
	var has_margin := _options.leaving != _options.entering
	var holding := _options.leaving.sweep(zone.geometry, step) if has_margin else touching
	var touch := 0
	for held: Stretch in holding:
		if zone not in _inside and touch < touching.size() and (held == holding[-1] or touching[touch].from <= held.to):
			_toggle(zone, touching[touch].from)
		while has_margin and touch < touching.size() and touching[touch].to <= held.to:
			touch += 1
		if not has_margin:
			touch += 1
		if zone in _inside and not held.at_end:
			_toggle(zone, held.to)


# The round keeps a re-entry after its exit when both have one t.
func _toggle(zone: ZonesmithZone, t: float) -> void:
	var exits := _inside.erase(zone)
	if not exits:
		_inside[zone] = true
	var last: Array = _last_entries.get(zone, [0.0, 0, 0])
	var entry := [maxf(t, last[0]), 0 if t > last[0] else last[1] + last[2], int(exits), zone.number]
	_entries.append(entry)
	_last_entries[zone] = entry
