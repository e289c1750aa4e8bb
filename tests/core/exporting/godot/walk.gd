# Runs start.gd, and moves a body along the x axis.
extends SceneTree

var player = KinematicBody2D.new()

func _initialize():
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	player.name = "Player"
	player.add_child(collider)
	root.add_child(load("res://start.gd").new())
	root.add_child(player)

func _iteration(_delta):
	player.position.x += 10
	if player.position.x > 400:
		quit()
