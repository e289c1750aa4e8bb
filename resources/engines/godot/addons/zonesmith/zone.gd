class_name ZonesmithZone
extends ZonesmithItem
## One zone of a [ZonesmithLevel]. Its fields are for reading.

const Bounds := preload("internal/bounds.gd")
const Shape := preload("internal/shape.gd")

var level_name: String
var number: int  ## Its place in zone order.
var priority: int
var shape: String  ## "polygon", "triangle", "rect" or "circle".
var bounds: Bounds  ## Has min_x, min_y, max_x and max_y.
var geometry := Shape.new()
var terrain: String  ## "solid", "one-way", "ladder", "deadly" or empty.
var logic := Logic.new()
var door: Door  ## Null unless it is a door.
var color: Color  ## Of its type.
var blend_distance: float  ## In the game file's units.


class Logic:
	var requires: PackedStringArray
	var unless: PackedStringArray
	var sets: PackedStringArray
	var clears: PackedStringArray
	var once: bool
	var delay: float
	var cooldown: float


class Door:
	var level: String  ## Empty for its own level.
	var place: String
	var at: ZonesmithPoint


static func in_zone_order(a: ZonesmithZone, b: ZonesmithZone) -> bool:
	return a.number < b.number


func contains(x: float, y: float) -> bool:
	var at := ZonesmithPoint.in_range(x, y)
	return at != null and geometry.contains(at)


## On the outline, holes included.
func nearest_point(x: float, y: float) -> ZonesmithPoint:
	return geometry.nearest_to(x, y)


## To the outline, and negative inside.
func signed_distance(x: float, y: float) -> float:
	var nearest := nearest_point(x, y)
	var apart := sqrt((nearest.x - x) * (nearest.x - x) + (nearest.y - y) * (nearest.y - y))
	return -apart if apart > 0.0 and contains(x, y) else apart


## 1 inside, falling evenly to 0 at the property "blendDistance" outside.
func blend_weight(x: float, y: float) -> float:
	var apart := signed_distance(x, y)
	if apart <= 0.0:
		return 1.0
	return 1.0 - apart / blend_distance if apart < blend_distance else 0.0


## For drawing: the outline and then the holes. The last point of each joins its first.
func outlines() -> Array[PackedVector2Array]:
	return geometry.outlines()
