extends SceneTree
## The base of the test programs. A failed check, or an error that no test asked for, makes the exit code 1.

const Json := preload("res://addons/zonesmith/internal/exact_json.gd")

var context := ""
var _checks := 0
var _failures := 0
var _errors := ErrorList.new()


class ErrorList extends Logger:
	var texts: Array[String] = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool,
			_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		texts.append(code + rationale)


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	await run(OS.get_cmdline_user_args())
	context = "errors"
	check(_errors.texts, [])
	OS.remove_logger(_errors)
	print("%d checks, %d failed" % [_checks, _failures])
	quit(1 if _failures > 0 else 0)


func run(_arguments: PackedStringArray) -> void:
	await process_frame
	push_error("a test program overrides run()")


func check(found: Variant, wanted: Variant, tolerance: float = 0.0) -> void:
	_checks += 1
	if not _is_alike(found, wanted, tolerance):
		_failures += 1
		print("FAILED %s: %s, not %s" % [context, var_to_str(found), var_to_str(wanted)])


## Checks that exactly one error came since the last call, with these words.
func check_error(words: String) -> void:
	check(_errors.texts.map(func(text: String) -> String: return words if words in text else text), [words])
	_errors.texts.clear()


func read_list(path: String) -> Array:
	return Json.parse_object('{"list": %s}' % FileAccess.get_file_as_string(path), path)["list"]


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


static func json_of(value: Variant) -> String:
	return JSON.stringify(value, "", false, true)


static func game_file(zones: Array, more: Dictionary = {}) -> String:
	return json_of({"format": "zonesmith-zones", "version": 1, "zones": zones}.merged(more, true))


## A zone from `left` to `right`, and from -10 to 10 in y.
static func strip(id: String, left: float, right: float, more: Dictionary = {}) -> Dictionary:
	return polygon(id, [[left, -10], [right, -10], [right, 10], [left, 10]]).merged(more, true)


static func polygon(id: String, corners: Array, holes: Array = []) -> Dictionary:
	var xs := corners.map(func(corner: Array) -> float: return corner[0])
	var ys := corners.map(func(corner: Array) -> float: return corner[1])
	return {"id": id, "shape": "polygon", "outline": _ring_of(corners).points, "holes": holes.map(_ring_of),
			"bounds": {"minX": xs.min(), "minY": ys.min(), "maxX": xs.max(), "maxY": ys.max()}}


static func circle(id: String, x: float, y: float, radius: float) -> Dictionary:
	return {"id": id, "shape": "circle", "center": {"x": x, "y": y}, "radius": radius,
			"bounds": {"minX": x - radius - 1, "minY": y - radius - 1, "maxX": x + radius + 1, "maxY": y + radius + 1}}


static func id_of(item: ZonesmithItem) -> Variant:
	if item == null:
		return null
	return item.id


static func ids_of(items: Array) -> Array:
	return Array(items, TYPE_NIL, &"", null).map(id_of)


static func rows_of(events: Array[ZonesmithEvent]) -> Array:
	var rows := []
	for event in events:
		rows.append([["enter", "exit", "fire"][event.kind], event.zone.id, event.t])
	return rows


## Collects what a body, or a body node, signals.
static func listen(body: Object) -> Array:
	var told := []
	var note := func(zone: ZonesmithZone, t: float, kind: String) -> void: told.append([kind, zone.id, t])
	body.connect("entered", note.bind("enter"))
	body.connect("exited", note.bind("exit"))
	body.connect("fired", note.bind("fire"))
	body.connect("stayed", func(zone: ZonesmithZone) -> void: told.append(["stay", zone.id]))
	body.connect("winner_changed", func(_type: String, zone: ZonesmithZone, _previous: ZonesmithZone) -> void:
		told.append(["winner", id_of(zone)]))
	return told


static func _ring_of(corners: Array) -> Dictionary:
	return {"points": corners.map(func(corner: Array) -> Dictionary: return {"x": corner[0], "y": corner[1]})}


static func _is_alike(a: Variant, b: Variant, tolerance: float) -> bool:
	if (a is float or a is int) and (b is float or b is int):
		return absf(a - b) <= tolerance
	if a is Array and b is Array:
		return len(a) == len(b) and range(len(a)).all(func(i: int) -> bool: return _is_alike(a[i], b[i], tolerance))
	return typeof(a) == typeof(b) and a == b
