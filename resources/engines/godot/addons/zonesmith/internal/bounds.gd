## An upright rectangle in doubles, its boundary included.

const Bounds := preload("bounds.gd")

var min_x := INF
var min_y := INF
var max_x := -INF
var max_y := -INF


static func spanning(a: ZonesmithPoint, b: ZonesmithPoint, more_x: float = 0.0, more_y: float = 0.0) -> Bounds:
	var bounds := Bounds.new()
	bounds.min_x = minf(a.x, b.x) - more_x
	bounds.min_y = minf(a.y, b.y) - more_y
	bounds.max_x = maxf(a.x, b.x) + more_x
	bounds.max_y = maxf(a.y, b.y) + more_y
	return bounds


func include(other: Bounds) -> void:
	min_x = minf(min_x, other.min_x)
	min_y = minf(min_y, other.min_y)
	max_x = maxf(max_x, other.max_x)
	max_y = maxf(max_y, other.max_y)


func meets(other: Bounds) -> bool:
	return min_x <= other.max_x and max_x >= other.min_x and min_y <= other.max_y and max_y >= other.min_y


func center() -> ZonesmithPoint:
	return ZonesmithPoint.new((min_x + max_x) / 2.0, (min_y + max_y) / 2.0)
