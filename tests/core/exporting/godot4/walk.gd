# Runs start.gd over ground on physics layer 1, and moves a body on layer 2 along the x axis.
extends SceneTree

var player := CharacterBody2D.new()

func add_body(body: PhysicsBody2D, body_name: String, shape: Shape2D) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = shape
	body.name = body_name
	body.add_child(collider)
	root.add_child(body)

func _initialize() -> void:
	var ground := RectangleShape2D.new()
	ground.size = Vector2(1000, 10)
	player.collision_layer = 2
	root.add_child(load("res://start.gd").new())
	add_body(StaticBody2D.new(), "Ground", ground)
	add_body(player, "Player", CircleShape2D.new())

func _physics_process(_delta: float) -> bool:
	player.position.x += 10
	if player.position.x <= 400:
		return false
	var well: Area2D = get_first_node_in_group("zones")
	var destination: Node = well.get_node(well.get_meta("destination"))
	print("layer %d, priority %d" % [well.collision_layer, well.priority])
	print("tint %s, type %s" % [well.get_meta("properties").tint.to_html(), well.get_meta("color").to_html()])
	print("door to a ", destination.get_class())
	return true
