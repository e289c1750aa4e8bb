class_name ZonesmithMarker
extends ZonesmithItem
## A point that the game needs: a spawn, a chest.

var x: float
var y: float


func to_vector2() -> Vector2:
	return Vector2(x, y)
