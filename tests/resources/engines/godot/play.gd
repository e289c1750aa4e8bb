extends "suite.gd"
## Plays the example along a route by pressing its keys, and writes down each visit. Takes route.json and a folder.

const Main := preload("res://main.gd")
const MOST_FRAMES := 1000  # To one waypoint.

var _game: Main = preload("res://main.tscn").instantiate()
var _visits: Array[Visit] = []
var _tracks: Array[String] = []


class Visit:
	var level: ZonesmithLevel
	var flags: PackedStringArray
	var body: ZonesmithBody
	var events := ""


func run(arguments: PackedStringArray) -> void:
	var body: ZonesmithBody2D = _game.get_node("Player/Body")
	body.records = true
	body.entered.connect(_note.bind("enter"))
	body.exited.connect(_note.bind("exit"))
	body.fired.connect(_note.bind("fire"))
	(_game.get_node("Level") as ZonesmithLevel2D).loaded.connect(_begin_visit)
	root.add_child(_game)
	for leg: Dictionary in read_list(arguments[0]):
		context = leg.level
		check(_game.world.level.name, leg.level)
		_visits[-1].body = body.body
		for point: Array in leg.points:
			check(await _walk_to(Vector2(point[0], point[1])), true)
	for i in _visits.size():
		var stem := arguments[1].path_join("visit-%d" % (i + 1))
		write_file(stem + ".csv", _visits[i].body.position_log())
		write_file(stem + ".json", json_of({"level": _visits[i].level.name, "flags": _visits[i].flags}))
		write_file(stem + ".events", _visits[i].events)
	context = "music"
	check("market" in _tracks and _tracks[-1] == "none", true)
	await _try_the_gate()


func _try_the_gate() -> void:
	context = "the gate without its key"
	_game.world.state = ZonesmithState.new()
	_game.world.load_file("res://beacon-export/headland.json")
	_game.player.position = Vector2(264, 191)
	check(await _walk_to(Vector2(264, 140), 30), false)
	check(_game.player.position, Vector2(264, 181))


func _begin_visit() -> void:
	var visit := Visit.new()
	visit.level = _game.world.level
	visit.flags = _game.world.state.flags()
	_visits.append(visit)


func _note(zone: ZonesmithZone, t: float, event: String) -> void:
	if zone in _visits[-1].level.zones:  # Not the exits from the level before.
		var step := _game.body.body.position_log().count("\n") - 2
		_visits[-1].events += json_of({"event": event, "zone": zone.id, "step": step, "t": t}) + "\n"


# Along x and then y. True on getting there, or through a door.
func _walk_to(goal: Vector2, most_frames: int = MOST_FRAMES) -> bool:
	var visit := _visits[-1]
	for frame in most_frames:
		var way := (goal - _game.player.position) / Main.STEP
		if way == Vector2.ZERO or _visits[-1] != visit:
			return true
		var key := ("ui_right" if way.x > 0 else "ui_left") if way.x else ("ui_down" if way.y > 0 else "ui_up")
		Input.action_press(key, minf(absf(way.x if way.x else way.y), 1.0))
		await physics_frame
		await process_frame
		Input.action_release(key)
		_tracks.append(_game._track)
	return false
