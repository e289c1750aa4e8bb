## The exact part of a step in which an upright box touches one edge.

const BoxTouch := preload("box_touch.gd")
const Crossing := preload("crossing.gd")
const Exact := preload("exact.gd")
const Segment := preload("segment.gd")
const Stretch := preload("stretch.gd")

static var _start := Crossing.new([], [1.0])
static var _end := Crossing.new([1.0], [1.0])

var from := _start
var to := _end


## The box reaches `half` plus `more` from its centre. Null if they never touch.
static func find(edge: Segment, step: Segment, half: ZonesmithPoint, more: ZonesmithPoint) -> BoxTouch:
	var crossed: Array[Segment] = []
	var ways: Array[int] = []
	for line in _separating_lines(edge):
		var at_start := _is_within(line, half, more, step.from)
		var at_end := at_start if step.from == step.to else _is_within(line, half, more, step.to)
		if not at_start and not at_end:
			return null
		if at_start != at_end:
			crossed.append(line)
			ways.append(1 if at_end else -1)
	var touch := BoxTouch.new()
	for i in crossed.size():
		var line := crossed[i]
		var approach := Exact.cross(line.from, line.to, step.to, step.from)
		var place := Crossing.new(_room(line, half, more, step.from), approach)
		if ways[i] > 0 and place.compare(touch.from) >= 0:
			touch.from = place
		elif ways[i] < 0 and place.compare(touch.to) <= 0:
			touch.to = place
	return touch if touch.from.compare(touch.to) <= 0 else null


func stretch() -> Stretch:
	return Stretch.new(from.t, maxf(from.t, to.t), from == _start, to == _end)


# Both ways along x and y, and across the edge.
static func _separating_lines(edge: Segment) -> Array[Segment]:
	var left := minf(edge.from.x, edge.to.x)
	var right := maxf(edge.from.x, edge.to.x)
	var top := minf(edge.from.y, edge.to.y)
	var bottom := maxf(edge.from.y, edge.to.y)
	var lines: Array[Segment] = [
		Segment.new(ZonesmithPoint.new(0.0, top), ZonesmithPoint.new(1.0, top)),
		Segment.new(ZonesmithPoint.new(1.0, bottom), ZonesmithPoint.new(0.0, bottom)),
		Segment.new(ZonesmithPoint.new(left, 1.0), ZonesmithPoint.new(left, 0.0)),
		Segment.new(ZonesmithPoint.new(right, 0.0), ZonesmithPoint.new(right, 1.0)),
	]
	if left < right and top < bottom:
		lines.append(edge)
		lines.append(Segment.new(edge.to, edge.from))
	return lines


static func _is_within(line: Segment, half: ZonesmithPoint, more: ZonesmithPoint, at: ZonesmithPoint) -> bool:
	var along_x := line.to.x - line.from.x
	var along_y := line.to.y - line.from.y
	var left := along_x * (at.y - line.from.y)
	var right := along_y * (at.x - line.from.x)
	var reach := (half.x + more.x) * absf(along_y) + (half.y + more.y) * absf(along_x)
	var room := left - right + reach
	if absf(room) > 8.0 * Exact.EPSILON * (absf(left) + absf(right) + reach):
		return room > 0.0
	return Exact.sign_of(_room(line, half, more, at)) >= 0


static func _room(line: Segment, half: ZonesmithPoint, more: ZonesmithPoint, at: ZonesmithPoint) -> PackedFloat64Array:
	var width := Exact.difference(maxf(line.from.x, line.to.x), minf(line.from.x, line.to.x))
	var height := Exact.difference(maxf(line.from.y, line.to.y), minf(line.from.y, line.to.y))
	var reach := Exact.plus(Exact.times(Exact.difference(half.x, -more.x), height),
			Exact.times(Exact.difference(half.y, -more.y), width))
	return Exact.plus(Exact.cross(line.from, line.to, line.from, at), reach)
