extends Node2D
## Beacon, played with the arrow keys: fetch the key from the cave, and pass the gate to the lighthouse.
## Copy addons/zonesmith into this folder, and export the game into it as beacon-export, with --terrain.

const STEP := 2.0  # Pixels a physics frame.
const CORE := {"width": 9.99, "height": 9.99}  # A little less than the player, who may touch a wall.

var _track := "none"
var _message := ""

@onready var world: ZonesmithLevel2D = $Level
@onready var player: Node2D = $Player
@onready var body: ZonesmithBody2D = $Player/Body
@onready var status: Label = $Status


func _ready() -> void:
	body.fired.connect(_on_fired)
	body.winner_changed.connect(_on_music_changed)
	if world.load_file("res://beacon-export/village.json"):
		player.position = world.level.place("Start").to_vector2()
		body.teleport()
	else:
		get_tree().quit(1)


func _physics_process(_delta: float) -> void:
	if world.level == null:
		return
	_walk(Vector2(Input.get_axis("ui_left", "ui_right") * STEP, 0.0))
	_walk(Vector2(0.0, Input.get_axis("ui_up", "ui_down") * STEP))
	status.text = "%s   music: %s   %s   %s" % [world.level.name, _track, " ".join(world.state.flags()), _message]


func _walk(step: Vector2) -> void:
	var to := player.position + step
	for zone in world.level.overlap(to.x, to.y, CORE):
		if zone.terrain == "solid" and world.level.is_active(zone):
			return
	player.position = to


func _on_fired(zone: ZonesmithZone, _t: float) -> void:
	if zone.door != null:
		_go_through.call_deferred(zone.door)  # After the rest of this move's signals.
	elif zone.type == "message":
		_message = zone.get_text("text")


func _go_through(door: ZonesmithZone.Door) -> void:
	if door.level and not world.load_file("res://beacon-export/%s.json" % door.level):
		return
	_message = ""
	player.position = world.level.arrival_of(door).to_vector2()
	body.teleport()


func _on_music_changed(_type: String, zone: ZonesmithZone, _previous: ZonesmithZone) -> void:
	_track = zone.get_text("track") if zone != null else "none"
