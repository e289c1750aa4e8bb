class_name ZonesmithPoint
extends RefCounted
## A position in doubles. A [Vector2] has too few digits for exact answers.

var x: float
var y: float


func _init(at_x: float = 0.0, at_y: float = 0.0) -> void:
	x = at_x
	y = at_y


## Null for nowhere. What is left is safe from overflow and underflow in exact arithmetic.
static func in_range(at_x: float, at_y: float) -> ZonesmithPoint:
	if absf(at_x) <= 1e30 and absf(at_y) <= 1e30:
		return ZonesmithPoint.new(0.0 if absf(at_x) < 1e-30 else at_x, 0.0 if absf(at_y) < 1e-30 else at_y)
	return null


func equals(other: ZonesmithPoint) -> bool:
	return x == other.x and y == other.y


func to_vector2() -> Vector2:
	return Vector2(x, y)
