## A circle, or an outline with its holes, and what a point does in it.

const Bounds := preload("bounds.gd")
const Crossing := preload("crossing.gd")
const Exact := preload("exact.gd")
const Segment := preload("segment.gd")
const Stretch := preload("stretch.gd")

const _CIRCLE_POINTS := 32

var center: ZonesmithPoint  ## Null unless it is a circle.
var radius := 0.0
var edges: Array[Segment] = []
var _rings: Array[PackedVector2Array] = []


class Passing:
	var place: Crossing
	var flips: int
	var at_end: bool


func add_ring(points: Array[ZonesmithPoint]) -> void:
	var ring := PackedVector2Array()
	for i in points.size():
		edges.append(Segment.new(points[i], points[(i + 1) % points.size()]))
		ring.append(points[i].to_vector2())
	_rings.append(ring)


func outlines() -> Array[PackedVector2Array]:
	if center == null:
		return _rings.duplicate(true)
	var ring := PackedVector2Array()
	for i in _CIRCLE_POINTS:
		ring.append(center.to_vector2() + Vector2.from_angle(TAU * i / _CIRCLE_POINTS) * radius)
	return [ring]


func edges_in(area: Bounds) -> Array[Segment]:
	var found: Array[Segment] = []
	for edge in edges:
		var a := edge.from
		var b := edge.to
		if ((a.x >= area.min_x or b.x >= area.min_x) and (a.x <= area.max_x or b.x <= area.max_x)
				and (a.y >= area.min_y or b.y >= area.min_y) and (a.y <= area.max_y or b.y <= area.max_y)):
			found.append(edge)
	return found


## Counts the edges that a ray to the right passes.
func contains(p: ZonesmithPoint) -> bool:
	if center != null:
		return Segment.excess(center, p, radius, 0.0) <= 0.0
	var inside := false
	for edge in edges:
		var a := edge.from
		var b := edge.to
		if (a.y < p.y and b.y < p.y) or (a.y > p.y and b.y > p.y) or (a.x < p.x and b.x < p.x):
			continue
		var is_ahead := a.x > p.x and b.x > p.x
		var side := int(signf(b.y - a.y)) if is_ahead else Segment.orientation(a, b, p)
		if side == 0 and not is_ahead:
			return true
		if (a.y > p.y) != (b.y > p.y) and (side > 0) == (b.y > a.y):
			inside = not inside
	return inside


func nearest_to(x: float, y: float) -> ZonesmithPoint:
	if center != null:
		var apart := sqrt((x - center.x) * (x - center.x) + (y - center.y) * (y - center.y))
		if apart == 0.0:
			return ZonesmithPoint.new(center.x + radius, center.y)
		return ZonesmithPoint.new(center.x + (x - center.x) / apart * radius,
				center.y + (y - center.y) / apart * radius)
	var nearest: ZonesmithPoint = null
	var least := INF
	for edge in edges:
		var foot := edge.nearest_to(x, y)
		var squared := (foot.x - x) * (foot.x - x) + (foot.y - y) * (foot.y - y)
		if nearest == null or squared < least:
			nearest = foot
			least = squared
	return nearest


## Not for a circle. Follows whether the zone lies just left and just right of the line, so corners need no special
## case.
func sweep_point(step: Segment) -> Array[Stretch]:
	var passings: Array[Passing] = []
	var flanks := 0
	for edge in edges:
		var from_side := Segment.orientation(step.from, step.to, edge.from)
		var to_side := Segment.orientation(step.from, step.to, edge.to)
		if from_side == to_side:
			continue
		var a := edge.from if from_side > to_side else edge.to
		var b := edge.to if from_side > to_side else edge.from
		var flips := int(from_side > 0 or to_side > 0) + 2 * int(from_side < 0 or to_side < 0)
		var end_side := Segment.orientation(a, b, step.to)
		if Segment.orientation(a, b, step.from) > 0:
			flanks ^= flips
		elif end_side >= 0:
			var passing := Passing.new()
			passing.place = Crossing.new(Exact.cross(a, step.from, a, b), Exact.cross(a, b, step.from, step.to))
			passing.flips = flips
			passing.at_end = end_side == 0
			passings.append(passing)
	return _stretches_between(passings, flanks)


static func _stretches_between(passings: Array[Passing], flanks: int) -> Array[Stretch]:
	passings.sort_custom(func(a: Passing, b: Passing) -> bool: return a.place.compare(b.place) < 0)
	var stretches: Array[Stretch] = []
	if flanks != 0:
		stretches.append(Stretch.whole())
	var next := 0
	while next < passings.size():
		var first := passings[next]
		if flanks == 0:
			stretches.append(Stretch.new(first.place.t, 1.0, false, true))
		while next < passings.size() and (passings[next] == first or first.place.compare(passings[next].place) == 0):
			flanks ^= passings[next].flips
			next += 1
		if flanks == 0 and not first.at_end:
			stretches[-1].to = maxf(stretches[-1].from, first.place.t)
			stretches[-1].at_end = false
	return stretches
