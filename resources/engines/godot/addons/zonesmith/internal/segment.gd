## An edge or a step. Its tests use doubles where rounding can't matter, and exact numbers otherwise.
## A reach comes as two lengths, so that their sum is not rounded.

const Exact := preload("exact.gd")
const Stretch := preload("stretch.gd")

const _TRUSTED_SHARE := 1e-5  # A result above this share of its terms has the right sign and ten good digits.

var from: ZonesmithPoint
var to: ZonesmithPoint


func _init(start: ZonesmithPoint, end: ZonesmithPoint) -> void:
	from = start
	to = end


static func orientation(a: ZonesmithPoint, b: ZonesmithPoint, c: ZonesmithPoint) -> int:
	var left := (b.x - a.x) * (c.y - a.y)
	var right := (b.y - a.y) * (c.x - a.x)
	if absf(left - right) >= 4.0 * Exact.EPSILON * (absf(left) + absf(right)):
		return int(signf(left - right))
	return Exact.sign_of(Exact.cross(a, b, a, c))


## The squared distance less the squared reach.
static func excess(a: ZonesmithPoint, b: ZonesmithPoint, reach: float, more: float) -> float:
	var apart := (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y)
	var limit := (reach + more) * (reach + more)
	if absf(apart - limit) > _TRUSTED_SHARE * (apart + limit):
		return apart - limit
	return Exact.rounded(Exact.minus(Exact.dot(a, b, b), Exact.square(Exact.difference(reach, -more))))


func comes_within(point: ZonesmithPoint, reach: float, more: float = 0.0) -> bool:
	if _projection(from, to, point) <= 0.0:
		return excess(from, point, reach, more) <= 0.0
	if _projection(to, from, point) <= 0.0:
		return excess(to, point, reach, more) <= 0.0
	return _discriminant(point, reach, more) >= 0.0


## The part that is within reach of `point`.
func stretch_within(point: ZonesmithPoint, reach: float, more: float = 0.0) -> Stretch:
	var at_start := excess(from, point, reach, more)
	var at_end := excess(to, point, reach, more)
	if at_start <= 0.0 and at_end <= 0.0:
		return Stretch.whole()
	return Stretch.in_circle(at_start, at_end, _projection(from, to, point), _projection(to, from, point),
			_discriminant(point, reach, more), squared_length())


func squared_length() -> float:
	return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)


func nearest_to(x: float, y: float) -> ZonesmithPoint:
	var along := (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)
	if along <= 0.0:
		return ZonesmithPoint.new(from.x, from.y)
	if along >= squared_length():
		return ZonesmithPoint.new(to.x, to.y)
	var share := along / squared_length()
	return ZonesmithPoint.new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)


# (b - a) . (point - a).
static func _projection(a: ZonesmithPoint, b: ZonesmithPoint, point: ZonesmithPoint) -> float:
	var x := (b.x - a.x) * (point.x - a.x)
	var y := (b.y - a.y) * (point.y - a.y)
	return x + y if absf(x + y) >= _TRUSTED_SHARE * (absf(x) + absf(y)) else Exact.rounded(Exact.dot(a, b, point))


# Negative if the whole line stays out of reach.
func _discriminant(point: ZonesmithPoint, reach: float, more: float) -> float:
	var left := (to.x - from.x) * (point.y - from.y)
	var right := (to.y - from.y) * (point.x - from.x)
	var limit := (reach + more) * (reach + more) * squared_length()
	var terms := absf(left) + absf(right)
	var result := limit - (left - right) * (left - right)
	if absf(result) > _TRUSTED_SHARE * (limit + terms * terms):
		return result
	var exact_limit := Exact.times(Exact.square(Exact.difference(reach, -more)), Exact.dot(from, to, to))
	return Exact.rounded(Exact.minus(exact_limit, Exact.square(Exact.cross(from, to, from, point))))
