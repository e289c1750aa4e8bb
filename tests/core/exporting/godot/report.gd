# For each list in points.json, loads N.tscn and writes to report.json what Godot made of it.
extends SceneTree

func _initialize():
	call_deferred("report")

func report():
	var file = File.new()
	file.open("res://points.json", File.READ)
	var lists = parse_json(file.get_as_text())
	file.close()
	var scenes = []
	for points in lists:
		var scene = load("res://%d.tscn" % scenes.size()).instance()
		root.add_child(scene)
		yield(self, "physics_frame")
		yield(self, "physics_frame")
		scenes.append({"areas": areas_of(scene), "meta": meta_of(scene), "hits": hits_of(scene, points)})
		scene.free()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(scenes))
	file.close()
	quit()

func areas_of(scene):
	var areas = []
	for area in scene.get_children():
		var floats = []
		for key in area.get_meta("properties"):
			if area.get_meta("properties")[key] is float:
				floats.append(key)
		areas.append({"name": as_bytes(str(area.name)), "class": area.get_class(), "meta": meta_of(area),
				"floats": floats, "at": [area.position.x, area.position.y],
				"groups": as_bytes(area.get_groups()), "isFound": scene.get_node(NodePath(area.name)) == area})
	return areas

func meta_of(node):
	var meta = {}
	for key in node.get_meta_list():
		meta[key] = as_bytes(node.get_meta(key))
	return meta

# Godot's own JSON does not escape every character.
func as_bytes(value):
	if value is String:
		return value.to_utf8().hex_encode() if value != "" else ""
	if value is Array:
		var items = []
		for item in value:
			items.append(as_bytes(item))
		return items
	if value is Dictionary:
		var members = {}
		for key in value:
			members[as_bytes(key)] = as_bytes(value[key])
		return members
	return value

func hits_of(scene, points):
	var space = scene.get_world_2d().direct_space_state
	var hits = []
	for point in points:
		var found = {}
		for hit in space.intersect_point(Vector2(point[0], point[1]), 256, [], 1, false, true):
			found[hit.collider.get_index()] = true
		var numbers = found.keys()
		numbers.sort()
		hits.append(numbers)
	return hits
