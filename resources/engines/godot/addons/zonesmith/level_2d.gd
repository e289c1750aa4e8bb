class_name ZonesmithLevel2D
extends Node2D
## Loads a game file, runs its clocks and draws its outlines. The file's coordinates are this node's local ones.

## Another level has taken the place of the last.
signal loaded
signal reloaded

const GROUP := &"zonesmith_levels"
const _SECONDS_BETWEEN_LOOKS := 0.5
const _INACTIVE_ALPHA := 0.3

## The game file to start with.
@export_file("*.json") var file: String
@export var draws_outlines := false:
	set(on):
		draws_outlines = on
		queue_redraw()
## Reloads the file whenever it is exported again.
@export var reloads_on_change := false

var level: ZonesmithLevel  ## Null until a file is loaded.
## Shared by every level that this node loads.
var state := ZonesmithState.new():
	set(next):
		if next == null:
			push_error("Zonesmith: a level needs a state")
			return
		state = next
		if level != null:
			level.state = next

var _checksum: String
var _seconds_since_look := 0.0
var _drawn: Array = []


func _init() -> void:
	add_to_group(GROUP)
	process_physics_priority = -100  # Clocks run before anything moves.


func _enter_tree() -> void:
	if level == null and file:
		load_file(file)


func _physics_process(delta: float) -> void:
	if level != null:
		level.update(delta)


func _process(delta: float) -> void:
	if level == null:
		return
	_seconds_since_look += delta
	if reloads_on_change and _seconds_since_look >= _SECONDS_BETWEEN_LOOKS:
		_seconds_since_look = 0.0
		# By content, as Godot's file times are whole seconds.
		if FileAccess.file_exists(file) and FileAccess.get_md5(file) != _checksum:
			reload()
	if draws_outlines:
		var current := [level.get_instance_id(), level._revision, state.flags()]
		if current != _drawn:
			_drawn = current
			queue_redraw()


func _draw() -> void:
	if level == null or not draws_outlines:
		return
	var outlines := level.outlines()
	outlines.reverse()  # The first in zone order on top, so that walls hide no door.
	for outline in outlines:
		var points: PackedVector2Array = outline.points
		var color: Color = outline.color
		points.append(points[0])
		draw_polyline(points, color if level.is_active(outline.zone) else Color(color, color.a * _INACTIVE_ALPHA))


## Changes to another level. False if it can't be read, and then the last one stays.
func load_file(path: String, level_name: String = "") -> bool:
	var next := ZonesmithLevel.load_file(path, state, level_name)
	if next == null:
		return false
	level = next
	file = path
	_checksum = FileAccess.get_md5(path)
	loaded.emit()
	return true


## Reads the file again, and keeps bodies, state and switches.
func reload() -> bool:
	if level == null:
		return load_file(file)
	_checksum = FileAccess.get_md5(file)
	if not level.reload_file(file):
		return false
	reloaded.emit()
	return true
