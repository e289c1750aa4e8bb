extends "suite.gd"
## What the shared cases leave out: wrong arguments and files, handlers that call back, outlines, logs and numbers.


func run(_arguments: PackedStringArray) -> void:
	for test: Callable in [_wrong_options, _wrong_files, _wrong_states, _handlers, _outlines_and_log, _numbers]:
		context = test.get_method()
		test.call()


func _wrong_options() -> void:
	var level := ZonesmithLevel.load_text(game_file([strip("a", 0, 10, {"logic": {"delay": 1}})]))
	for row: Array in [
		[{"size": 1}, 'no option "size"'], [{3: 1}, 'no option "3"'], [{"radius": -1}, '"radius" must'],
		[{"radius": "1"}, '"radius" must'], [{"exit_margin": NAN}, '"exit_margin" must'], [{"width": 1}, "a box needs"],
		[{"width": 1, "height": 4, "radius": 1}, "a box needs"], [{"height": 1}, "a height needs"],
		[{"radius": 2, "height": 3}, "a height needs"], [{"tags": "wet"}, "list of names"],
		[{"types": [1]}, "list of names"], [{"logic": 1}, "true or false"],
	]:
		check(level.create_body(row[0]), null)
		check_error(row[1])
	check(level.overlap(5, 0, {"logic": true}), [])
	check_error('no option "logic"')
	level.set_enabled("b", false)
	check_error("no zone")
	var body := level.create_body({logic = true, radius = 1})
	var told := listen(body)
	body.move(5, 0)
	for seconds: float in [-1.0, NAN, INF]:
		check(level.update(seconds), [])
		check_error("time must")
	level.update(1)
	body.move(NAN, 0)
	check(told, [["enter", "a", 0], ["fire", "a", 0], ["exit", "a", 0]])


func _wrong_files() -> void:
	var level := ZonesmithLevel.load_text("\ufeff" + game_file([strip("a", 0, 10)]))
	for row: Array in [
		["{", "line 1"], ["[]", "not a JSON object"], ['{"format": 1}', "not a Zonesmith game file"],
		[game_file([], {"version": 2}), "version 1"], [game_file([], {"zones": 1}), '"zones"'],
		[game_file([], {"pixelsPerUnit": 0}), "pixelsPerUnit"], [game_file([1]), "zones[0]"],
		[game_file([], {"markers": [{"id": "m", "x": 1}]}), 'markers[0]: "y"'],
		[game_file([], {"types": [{}]}), 'types[0]: "name"'], [game_file([circle("c", 0, 0, -1)]), '"shape"'],
	]:
		check(level.reload_text(row[0]), false)
		check_error(row[1])
	for wrong: Dictionary in [{"id": 1}, {"bounds": {}}, {"tags": [1]}, {"door": {"at": [1]}},
			{"logic": {"sets": "f"}}]:
		check(ZonesmithLevel.load_text(game_file([strip("b", 0, 1, wrong)])), null)
		check_error('zones[0]: "' + wrong.keys()[0])
	for wrong: Dictionary in [{"outline": []}, {"outline": [1, 2, 3]}, {"holes": [1]}, {"shape": "circle"}]:
		check(ZonesmithLevel.load_text(game_file([strip("b", 0, 1, wrong)])), null)
		check_error('zones[0]: "shape"')
	check(level.reload_file("res://absent.json"), false)
	check_error("absent.json")
	check(ids_of(level.query(5, 0)), ["a"])


func _wrong_states() -> void:
	for wrong: Dictionary in [{"format": "x"}, {"version": 2}, {"flags": [1]}, {"spent": [{"zone": "z"}]},
			{"cooling": 1}, {"delayed": [{"level": "", "zone": "z"}]}]:
		check(ZonesmithState.load_text(json_of(wrong.merged({"format": "zonesmith-state", "version": 1}))), null)
		check_error('"%s"' % wrong.keys()[0])
	var saved := ('{"format":"zonesmith-state","version":1,"flags":["a","b"],"spent":[{"level":"l","zone":"s"}],'
			+ '"cooling":[{"level":"l","zone":"c","seconds":0.30000000000000004}],"delayed":[]}')
	check(ZonesmithState.load_text(saved).save(), saved)


func _handlers() -> void:
	var level := ZonesmithLevel.load_text(game_file([strip("pad", 10, 20), strip("far", 100, 110, {"type": "music"})]))
	var body := level.create_body()
	var told := listen(body)
	var jump := func(zone: ZonesmithZone, _t: float) -> void:
		if zone.id == "pad":
			body.teleport(105, 0)
			level.reload_text(game_file([strip("far", 100, 110, {"type": "music"})]))
	body.entered.connect(jump)
	body.watch("music")
	body.move(0, 0)
	check(rows_of(body.move(40, 0)), [["enter", "pad", 0.25], ["exit", "pad", 0.5]])
	body.move(105, 0)
	check(told, [["enter", "pad", 0.25], ["enter", "far", 0], ["winner", "far"], ["exit", "pad", 0.5], ["stay", "far"]])
	body.entered.disconnect(jump)
	var forgotten: WeakRef = weakref(level.create_body())
	check(forgotten.get_ref() == null, true)


func _outlines_and_log() -> void:
	var moat := polygon("moat", [[0, 0], [9, 0], [0, 9]], [[[1, 1], [1, 3], [3, 1]]]).merged({"type": "water"})
	var level := ZonesmithLevel.load_text(game_file([moat, circle("well", 50, 0, 5), strip("off", 0, 1)],
			{"types": [{"name": "water", "color": "#0000ff"}]}))
	level.set_enabled("off", false)
	check(level.outlines().map(func(one: Dictionary) -> Array: return [one.zone.id, one.color, len(one.points)]),
			[["moat", Color.BLUE, 3], ["moat", Color.BLUE, 3], ["well", Color.GRAY, 32]])
	check(level.outlines()[2].points[0], Vector2(55, 0))
	var body := level.create_body()
	body.record()
	body.move(1, 2)
	body.move(0.1 + 0.2, -2.5)
	body.teleport(70, 0)
	check(body.position_log(), "x,y,teleport\n1,2,1\n0.30000000000000004,-2.5,0\n70,0,1\n")


func _numbers() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var numbers := []
	for i in 2000:
		numbers.append((random.randf() - 0.5) / 3.0 * 10.0 ** random.randi_range(-30, 30))
	var text := 'say "1e5" \\ 0.12345678901234567'
	var level := ZonesmithLevel.load_text(game_file([], {"properties": {"text": text, "numbers": numbers}}))
	check(level.properties.text, text)
	for i in numbers.size():
		check(level.properties.numbers[i], numbers[i])
