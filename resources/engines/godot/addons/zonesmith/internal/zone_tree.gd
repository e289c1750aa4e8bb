## A tree of the zones' bounds, halved by count, so that no size or distance can unbalance it.

const Bounds := preload("bounds.gd")
const ZoneTree := preload("zone_tree.gd")

const _MOST_IN_LEAF := 4

var _bounds := Bounds.new()
var _zones: Array[ZonesmithZone] = []
var _halves: Array[ZoneTree] = []


func _init(zones: Array[ZonesmithZone]) -> void:
	if zones.size() <= _MOST_IN_LEAF:
		_zones = zones.duplicate()
		for zone in zones:
			_bounds.include(zone.bounds)
		return
	# Single precision is enough to choose halves, and vectors sort without calling a script.
	var along_x := PackedVector2Array()
	var along_y := PackedVector2Array()
	for i in zones.size():
		along_x.append(Vector2(zones[i].bounds.min_x + zones[i].bounds.max_x, i))
		along_y.append(Vector2(zones[i].bounds.min_y + zones[i].bounds.max_y, i))
	along_x.sort()
	along_y.sort()
	var sorted: Array[ZonesmithZone] = []
	for key in along_x if _spread(along_x) >= _spread(along_y) else along_y:
		sorted.append(zones[int(key.y)])
	_halves = [ZoneTree.new(sorted.slice(0, zones.size() >> 1)), ZoneTree.new(sorted.slice(zones.size() >> 1))]
	for half in _halves:
		_bounds.include(half._bounds)


## Adds the zones whose bounds meet `area`.
func search(area: Bounds, found: Array[ZonesmithZone]) -> void:
	for zone in _zones:
		if zone.bounds.meets(area):
			found.append(zone)
	for half in _halves:
		if half._bounds.meets(area):
			half.search(area, found)


# Of the middle half, which outliers don't sway.
static func _spread(keys: PackedVector2Array) -> float:
	return keys[-1 - (keys.size() >> 2)].x - keys[keys.size() >> 2].x
