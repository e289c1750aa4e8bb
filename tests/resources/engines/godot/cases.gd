extends "suite.gd"
## Runs the shared cases. Takes the path of runtime.json, and finds containment.json and walks.json beside it.

var _level: ZonesmithLevel
var _bodies: Dictionary[String, ZonesmithBody] = {}
var _told: Dictionary[String, Array] = {}
var _tolerance: float


func run(arguments: PackedStringArray) -> void:
	for scenario: Dictionary in read_list(arguments[0]):
		_tolerance = 0.0 if scenario.exact else 1e-7
		_load(scenario.file, null)
		for i in len(scenario.steps):
			var step: Dictionary = scenario.steps[i]
			context = "%s, step %d" % [scenario.name, i]
			call("_do_" + step.do, step)
			if "flags" in step:
				check(Array(_level.state.flags()), step.flags)
	for one: Dictionary in read_list(arguments[0].get_base_dir().path_join("containment.json")):
		_load_case(one)
		for point: Array in one.points:
			check([point, _level.query(point[0], point[1]).size()], [point, int(point[2] != "outside")])
	for one: Dictionary in read_list(arguments[0].get_base_dir().path_join("walks.json")):
		_load_case(one)
		var body := _level.create_body()
		var found := []
		for i in len(one.path):
			for row: Array in rows_of(body.move(one.path[i][0], one.path[i][1])):
				found.append([row[0], i, row[2]])
		var wanted: Array = one.events
		check(found, wanted.map(func(event: Dictionary) -> Array: return [event.event, event.step, event.t]))


# These cases hold zones as a level file does.
func _load_case(one: Dictionary) -> void:
	context = one.about
	var zone: Dictionary = one.zone
	var exported: Dictionary
	if zone.shape == "circle":
		exported = circle("z", zone.center[0], zone.center[1], zone.radius)
	elif zone.shape == "rect":
		exported = polygon("z", [zone.min, [zone.max[0], zone.min[1]], zone.max, [zone.min[0], zone.max[1]]])
	else:
		exported = polygon("z", zone.points, zone.get("holes", []))
	_level = ZonesmithLevel.load_text(game_file([exported]))


func _load(file: Dictionary, state: ZonesmithState) -> void:
	_level = ZonesmithLevel.load_text(json_of(file), state)
	_bodies.clear()
	_told.clear()


func _do_load(step: Dictionary) -> void:
	if is_same(step.state, "shared"):
		_load(step.file, _level.state)
	else:
		_load(step.file, ZonesmithState.load_text(_level.state.save() if step.state is String else json_of(step.state)))


func _do_reload(step: Dictionary) -> void:
	check(_level.reload_text(json_of(step.file)), true)


func _do_body(step: Dictionary) -> void:
	var options := {}
	for key: String in step.options:
		options[key.to_snake_case()] = step.options[key]
	_bodies[step.body] = _level.create_body(options)
	_told[step.body] = listen(_bodies[step.body])


func _do_watch(step: Dictionary) -> void:
	_bodies[step.body].watch(step.type)


func _do_teleport(step: Dictionary) -> void:
	_do_move(step)


func _do_move(step: Dictionary) -> void:
	var body := _bodies[step.body]
	var told := _told[step.body]
	told.clear()
	var events := rows_of(body.call(step.do, step.to[0], step.to[1]))
	check(events, step.events, _tolerance)
	check(told.slice(0, events.size()), events)
	if "in" in step:
		check(ids_of(body.zones()), step["in"])
	for kind: String in ["stay", "winner"]:
		if kind + "s" in step:
			var rows := told.filter(func(row: Array) -> bool: return row[0] == kind)
			check(rows.map(func(row: Array) -> Variant: return row[1]), step[kind + "s"])


func _do_update(step: Dictionary) -> void:
	check(rows_of(_level.update(step.seconds)), step.events)


func _do_flag(step: Dictionary) -> void:
	_level.state.set_flag(step.name, step.on)


func _do_enable(step: Dictionary) -> void:
	_level.set_enabled(step.zone, step.on)


func _do_overlap(step: Dictionary) -> void:
	check(ids_of(_level.overlap(step.at[0], step.at[1], step.options)), step["in"])


func _do_measure(step: Dictionary) -> void:
	var zone := _level.find_zone(step.zone)
	check(zone.signed_distance(step.at[0], step.at[1]), step.distance, _tolerance)
	check(_pair_of(zone.nearest_point(step.at[0], step.at[1])), step.nearest, _tolerance)
	check(zone.blend_weight(step.at[0], step.at[1]), step.weight, _tolerance)


func _do_random(step: Dictionary) -> void:
	var random := ZonesmithRandom.new(int(step.seed))
	for point: Array in step.points:
		check(_pair_of(random.point_in(_level.find_zone(step.zone))), point)


func _do_find(step: Dictionary) -> void:
	check(ids_of(_level.call("find_by_" + str(step.by).to_snake_case(), step.value)), step.found)


func _do_reference(step: Dictionary) -> void:
	check(id_of(_level.follow_reference(_level.find(step.of), step.property)), step.found)


func _do_place(step: Dictionary) -> void:
	check(_pair_of(_level.place(step.name)), step.at)


func _do_get(step: Dictionary) -> void:
	var fallbacks := {"int": -77, "number": -7.5, "text": "fallback", "bool": false, "color": Color.PINK}
	var wanted: Variant = fallbacks[step.kind] if step.value == null else step.value
	if wanted is Array:
		wanted = Color.from_rgba8(int(wanted[0]), int(wanted[1]), int(wanted[2]), int(wanted[3]))
	check(_level.find(step.of).call("get_" + step.kind, step.property, fallbacks[step.kind]), wanted)


static func _pair_of(point: ZonesmithPoint) -> Variant:
	if point == null:
		return null
	return [point.x, point.y]
