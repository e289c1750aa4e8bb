# doc-begin
extends Node2D

func _ready():
	add_child(load("res://town-zones.tscn").instantiate())
	for zone in get_tree().get_nodes_in_group("zones"):
		zone.body_entered.connect(_on_entered.bind(zone))

func _on_entered(body, zone):
	print(body.name, " entered ", zone.get_meta("name"), " ", zone.get_meta("properties"))
	for path in zone.get_meta("references").values():
		if path is NodePath and zone.has_node(path):
			print("It refers to ", zone.get_node(path).get_meta("id"))
# doc-end
