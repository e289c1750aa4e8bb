class_name ZonesmithBody2D
extends Node2D
## Put it under any [Node2D]. Each physics frame it sweeps from where it was to where it is, so no speed skips a zone.
## Its sizes are in the game file's units, and it stays upright whatever its rotation and scale.

signal entered(zone: ZonesmithZone, t: float)
signal exited(zone: ZonesmithZone, t: float)
## Only with [member logic].
signal fired(zone: ZonesmithZone, t: float)
signal stayed(zone: ZonesmithZone)
## For the types in [member winner_types]. Either zone may be null.
signal winner_changed(type: String, zone: ZonesmithZone, previous: ZonesmithZone)

## If not set, the first in the scene tree.
@export var level_node: ZonesmithLevel2D
## It fires zones, and so changes flags. For the player, and not for enemies.
@export var logic := false
@export var winner_types: PackedStringArray
## Keeps a position log of each visit to a level, in [member body].
@export var records := false
@export_group("Size")
## Alone, a circle. With a height, a capsule.
@export var radius := 0.0
## With a height, a box.
@export var width := 0.0
@export var height := 0.0
@export var exit_margin := 0.0
@export_group("Notices only")
@export var layers: PackedStringArray
@export var tags: PackedStringArray
@export var types: PackedStringArray

var body: ZonesmithBody  ## Made anew in each level, from the settings at that time.

var _winners: Dictionary[String, ZonesmithZone] = {}
var _refused: Dictionary  # So that wrong settings are reported once.


func _init() -> void:
	process_physics_priority = 100  # After the parent has moved.


func _physics_process(_delta: float) -> void:
	_follow(false)


## Call it after making the parent jump, so that the zones on the way are not met. A new level needs no such call.
func teleport() -> void:
	if is_inside_tree():
		_follow(true)
	else:
		push_error("Zonesmith: a body node must be in the scene tree to teleport")


func _follow(is_teleport: bool) -> void:
	if not _has_level():
		return
	if body != null and body.level != level_node.level:
		_leave_level()
		if not _has_level():  # A handler may have changed the scene.
			return
	if body == null and not _create_body():
		return
	for type in winner_types:
		body.watch(type, _winners.get(type))
	var at := level_node.to_local(global_position)
	var moving := body  # A handler may replace it.
	if is_teleport:
		moving.teleport(at.x, at.y)
	else:
		moving.move(at.x, at.y)


func _has_level() -> bool:
	if not is_inside_tree():
		return false
	if not is_instance_valid(level_node) or not level_node.is_inside_tree():
		level_node = get_tree().get_first_node_in_group(ZonesmithLevel2D.GROUP) as ZonesmithLevel2D
	return level_node != null and level_node.level != null


# The winners are kept, so that the next level tells of one change and not two.
func _leave_level() -> void:
	var old := body
	body = null
	old.winner_changed.disconnect(_on_winner_changed)
	old.teleport(INF, INF)


func _create_body() -> bool:
	var options := {"radius": radius, "width": width, "height": height, "exit_margin": exit_margin,
			"layers": layers, "tags": tags, "types": types, "logic": logic}
	body = level_node.level.create_body(options) if options != _refused else null
	if body == null:
		_refused = options
		return false
	body.entered.connect(entered.emit)
	body.exited.connect(exited.emit)
	body.fired.connect(fired.emit)
	body.stayed.connect(stayed.emit)
	body.winner_changed.connect(_on_winner_changed)
	if records:
		body.record()
	return true


func _on_winner_changed(type: String, zone: ZonesmithZone, previous: ZonesmithZone) -> void:
	_winners[type] = zone
	winner_changed.emit(type, zone, previous)
