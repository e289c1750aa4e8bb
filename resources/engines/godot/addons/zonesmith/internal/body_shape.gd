## An upright box grown by a radius, which makes a point, a circle, a box or a capsule.
## What it touches is what its centre does, and what it reaches of each edge.

const Bounds := preload("bounds.gd")
const BoxTouch := preload("box_touch.gd")
const Exact := preload("exact.gd")
const Segment := preload("segment.gd")
const Shape := preload("shape.gd")
const Stretch := preload("stretch.gd")

var _half: ZonesmithPoint
var _radius: float
var _is_round: bool
var _corners: Array[ZonesmithPoint]


func _init(half: ZonesmithPoint, radius: float) -> void:
	_half = half
	_radius = radius
	_is_round = half.x == 0.0 and half.y == 0.0
	_corners = [half, ZonesmithPoint.new(-half.x, half.y), ZonesmithPoint.new(-half.x, -half.y),
			ZonesmithPoint.new(half.x, -half.y)]


## All that it may touch on a step, with room for rounding.
func area_of(step: Segment) -> Bounds:
	var size := absf(step.from.x) + absf(step.from.y) + absf(step.to.x) + absf(step.to.y) + _half.x + _half.y + _radius
	return Bounds.spanning(step.from, step.to, _half.x + _radius + 1e-13 * size, _half.y + _radius + 1e-13 * size)


func overlaps(shape: Shape, at: ZonesmithPoint) -> bool:
	if shape.contains(at):
		return true
	var still := Segment.new(at, at)
	if shape.center != null:
		return _against_circle(shape, still).at_start
	for edge in shape.edges_in(area_of(still)):
		if edge.comes_within(at, _radius) if _is_round else _against_edge(edge, still).at_start:
			return true
	return false


## The parts of a step in which it touches the shape, in order. The step has a length.
func sweep(shape: Shape, step: Segment) -> Array[Stretch]:
	if shape.center != null:
		return Stretch.joined([_against_circle(shape, step)])
	var stretches := shape.sweep_point(step)
	if _radius == 0.0:
		return stretches if _is_round else _widened_to_box(stretches, shape, step)
	for edge in shape.edges_in(area_of(step)):
		stretches.append(_circle_against_edge(edge, step) if _is_round else _against_edge(edge, step))
	return Stretch.joined(stretches)


# Between two edges' stretches the box is wholly inside or wholly outside, as its centre is.
func _widened_to_box(of_center: Array[Stretch], shape: Shape, step: Segment) -> Array[Stretch]:
	var touches: Array[BoxTouch] = []
	for edge in shape.edges_in(area_of(step)):
		var touch := BoxTouch.find(edge, step, _half, ZonesmithPoint.new())
		if touch != null:
			touches.append(touch)
	if touches.is_empty():
		return of_center
	touches.sort_custom(func(a: BoxTouch, b: BoxTouch) -> bool: return a.from.compare(b.from) < 0)
	var stretches: Array[Stretch] = [touches[0].stretch()]
	var last := touches[0].to
	for touch in touches:
		if touch.from.compare(last) > 0 and not _is_bridged(of_center, last.t, touch.from.t):
			stretches.append(touch.stretch())
		else:
			stretches[-1].include(touch.stretch())
		if touch.to.compare(last) > 0:
			last = touch.to
	if not of_center.is_empty() and of_center[0].at_start:
		stretches[0].include(Stretch.new(0.0, 0.0, true, false))
	if not of_center.is_empty() and of_center[-1].at_end:
		stretches[-1].include(Stretch.new(1.0, 1.0, false, true))
	return stretches


static func _is_bridged(stretches: Array[Stretch], from: float, to: float) -> bool:
	return stretches.any(func(inside: Stretch) -> bool: return inside.from <= from and inside.to >= to)


# The body less its round corners. The whole is convex, so its stretch spans those of its pieces.
func _sides_against_edge(edge: Segment, step: Segment, reach: float) -> Stretch:
	var found := Stretch.new()
	for more: ZonesmithPoint in [ZonesmithPoint.new(reach, 0.0), ZonesmithPoint.new(0.0, reach)]:
		var touch := BoxTouch.find(edge, step, _half, more)
		if touch != null:
			found.include(touch.stretch())
		if reach == 0.0 or found.is_whole():
			break
	return found


func _against_edge(edge: Segment, step: Segment) -> Stretch:
	var found := _sides_against_edge(edge, step, _radius)
	for corner in _corners:
		if _radius > 0.0 and not found.is_whole():
			var moved := Segment.new(ZonesmithPoint.in_range(edge.from.x + corner.x, edge.from.y + corner.y),
					ZonesmithPoint.in_range(edge.to.x + corner.x, edge.to.y + corner.y))
			found.include(_circle_against_edge(moved, step))
	return found


func _against_circle(circle: Shape, step: Segment) -> Stretch:
	if _is_round:
		return step.stretch_within(circle.center, circle.radius, _radius)
	var found := _sides_against_edge(Segment.new(circle.center, circle.center), step, circle.radius + _radius)
	for corner in _corners:
		if not found.is_whole():
			found.include(_corner_against_circle(corner, circle, step))
	return found


func _corner_against_circle(corner: ZonesmithPoint, circle: Shape, step: Segment) -> Stretch:
	var room := (circle.radius + _radius) * 1.001 + 1e-6
	var target := ZonesmithPoint.new(circle.center.x - corner.x, circle.center.y - corner.y)
	if not Bounds.spanning(step.from, step.to, room, room).meets(Bounds.spanning(target, target)):
		return Stretch.new()
	var start_x := Exact.plus(Exact.difference(step.from.x, circle.center.x), [corner.x])
	var start_y := Exact.plus(Exact.difference(step.from.y, circle.center.y), [corner.y])
	var end_x := Exact.plus(Exact.difference(step.to.x, circle.center.x), [corner.x])
	var end_y := Exact.plus(Exact.difference(step.to.y, circle.center.y), [corner.y])
	var limit := Exact.square(Exact.difference(circle.radius, -_radius))
	var at_start := Exact.rounded(Exact.minus(Exact.plus(Exact.square(start_x), Exact.square(start_y)), limit))
	var at_end := Exact.rounded(Exact.minus(Exact.plus(Exact.square(end_x), Exact.square(end_y)), limit))
	if at_start <= 0.0 and at_end <= 0.0:
		return Stretch.whole()
	var move_x := Exact.difference(step.to.x, step.from.x)
	var move_y := Exact.difference(step.to.y, step.from.y)
	var ahead := -Exact.rounded(Exact.plus(Exact.times(move_x, start_x), Exact.times(move_y, start_y)))
	var behind := Exact.rounded(Exact.plus(Exact.times(move_x, end_x), Exact.times(move_y, end_y)))
	var aside := Exact.minus(Exact.times(move_x, start_y), Exact.times(move_y, start_x))
	var squared_length := Exact.dot(step.from, step.to, step.to)
	var depth := Exact.rounded(Exact.minus(Exact.times(limit, squared_length), Exact.square(aside)))
	return Stretch.in_circle(at_start, at_end, ahead, behind, depth, Exact.rounded(squared_length))


# The points near an edge form a capsule. It is convex, so the stretch spans all that is known to lie in it.
func _circle_against_edge(edge: Segment, step: Segment) -> Stretch:
	if edge.to.x < edge.from.x or (edge.to.x == edge.from.x and edge.to.y < edge.from.y):
		edge = Segment.new(edge.to, edge.from)  # Two zones that share the edge then round alike.
	var found := Stretch.new()
	if edge.comes_within(step.from, _radius):
		found.include(Stretch.new(0.0, 0.0, true, false))
	if edge.comes_within(step.to, _radius):
		found.include(Stretch.new(1.0, 1.0, false, true))
	if found.is_whole():
		return found
	found.include(step.stretch_within(edge.from, _radius))
	found.include(step.stretch_within(edge.to, _radius))
	if not edge.from.equals(edge.to) and (found.exists() or (_straddles(edge, step) and _straddles(step, edge))):
		_include_sides(found, edge, step)
	return found


static func _straddles(line: Segment, other: Segment) -> bool:
	return Segment.orientation(line.from, line.to, other.from) != Segment.orientation(line.from, line.to, other.to)


func _include_sides(found: Stretch, edge: Segment, step: Segment) -> void:
	var length := sqrt(edge.squared_length())
	var along := ZonesmithPoint.new((edge.to.x - edge.from.x) / length, (edge.to.y - edge.from.y) / length)
	var start := ZonesmithPoint.new(step.from.x - edge.from.x, step.from.y - edge.from.y)
	var move := ZonesmithPoint.new(step.to.x - step.from.x, step.to.y - step.from.y)
	var approach := along.x * move.y - along.y * move.x
	if approach == 0.0:
		return
	for side: float in [-_radius, _radius]:
		var t := (side - (along.x * start.y - along.y * start.x)) / approach
		var foot := along.x * (start.x + move.x * t) + along.y * (start.y + move.y * t)
		if t > 0.0 and t < 1.0 and foot >= 0.0 and foot <= length:
			found.include(Stretch.new(t, t))
