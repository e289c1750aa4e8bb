extends Node2D

func _ready():
	add_child(load("res://town-zones.tscn").instance())
	for zone in get_tree().get_nodes_in_group("zones"):
		zone.connect("body_entered", self, "_on_entered", [zone])

func _on_entered(body, zone):
	print(body.name, " entered ", zone.get_meta("name"), " ", zone.get_meta("properties"))
