extends "suite.gd"
## The two nodes, in running physics frames. Takes a folder to write in.

var _world := ZonesmithLevel2D.new()
var _parent := CharacterBody2D.new()
var _body := ZonesmithBody2D.new()
var _told := listen(_body)
var _path: String


func run(arguments: PackedStringArray) -> void:
	_path = arguments[0].path_join("nodes-level.json")
	write_file(_path, game_file([strip("wire", 500, 501)]))
	_world.file = _path
	_body.logic = true
	_body.winner_types = ["music"]
	_body.width = 10
	_body.height = 10
	_parent.add_child(_body)
	root.add_child(_parent)
	root.add_child(_world)
	for test: Callable in [_thin_wire, _change_of_level, _reload, _wrong_settings]:
		context = test.get_method()
		await test.call()


# At 6,000 pixels a second, from 20 starting points, beside an Area2D of the same shape.
func _thin_wire() -> void:
	var area := Area2D.new()
	area.position.x = 500.5
	area.add_child(_collision_box(Vector2(1, 20)))
	root.add_child(area)
	_parent.add_child(_collision_box(Vector2(10, 10)))
	var seen: Array[Node2D] = []
	area.body_entered.connect(func(other: Node2D) -> void: seen.append(other))
	for crossing in 20:
		_parent.position.x = 200 + crossing * 5
		_body.teleport()
		for frame in 6:
			await _go_to(_parent.position.x + 100)
	var fires := _told.filter(func(row: Array) -> bool: return row[0] == "fire").size()
	print("A wire 1 pixel thin fired in %d of 20 fast crossings, and an Area2D in %d." % [fires, seen.size()])
	check(fires, 20)


func _change_of_level() -> void:
	_world.position.x = 1000
	_load([strip("a", 0, 20, {"type": "music"}), strip("door", 35, 50, {"door": {"at": [5, 0]}})], "first")
	check(await _go_to(1010), [["enter", "a", 0], ["fire", "a", 0], ["winner", "a"]])
	var go_through := func(zone: ZonesmithZone, _t: float) -> void:
		_load([strip("a", 0, 20, {"type": "music", "logic": {"delay": 0.01, "sets": ["late"]}})], "second")
		_parent.position = _world.to_global(_world.level.arrival_of(zone.door).to_vector2())
		_body.teleport()
	_body.fired.connect(go_through, CONNECT_ONE_SHOT)
	check(await _go_to(1040), [["exit", "a", 0.5], ["enter", "door", 2.0 / 3.0], ["fire", "door", 2.0 / 3.0],
			["exit", "door", 0], ["enter", "a", 0], ["winner", "a"]])
	check(await _go_to(1005), [["fire", "a", 0], ["stay", "a"]])
	check(_world.state.has_flag("late"), true)


func _reload() -> void:
	_world.reloads_on_change = true
	write_file(_path, game_file([strip("b", 0, 20)]))
	await _world.reloaded
	check(await _go_to(1005), [["exit", "a", 0], ["enter", "b", 0], ["fire", "b", 0], ["winner", null]])
	write_file(_path, "{")
	await create_timer(2.0).timeout
	check_error("nodes-level.json")
	check(_world.load_file("res://absent.json"), false)
	check_error("absent.json")
	check(await _go_to(1005), [["stay", "b"]])


func _wrong_settings() -> void:
	var other := ZonesmithBody2D.new()
	other.width = 4
	_parent.add_child(other)
	await create_timer(0.1).timeout
	check_error("a box needs")
	other.height = 4
	await _go_to(1005)
	check(ids_of(other.body.zones()), ["b"])


func _load(zones: Array, level_name: String) -> void:
	write_file(_path, game_file(zones))
	check(_world.load_file(_path, level_name), true)


# Returns what the next physics frame signals.
func _go_to(x: float) -> Array:
	var before := _told.size()
	_parent.position.x = x
	await physics_frame
	await process_frame
	return _told.slice(before)


static func _collision_box(size: Vector2) -> CollisionShape2D:
	var box := RectangleShape2D.new()
	box.size = size
	var node := CollisionShape2D.new()
	node.shape = box
	return node
