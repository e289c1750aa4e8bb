class_name ZonesmithRandom
extends RefCounted
## Points spread evenly within zones. One seed gives the same points in each of Zonesmith's run-times.

const _MODULUS := 2147483647
const _MOST_TRIES := 10000

var _state: int


func _init(random_seed: int) -> void:
	_state = posmod(random_seed, _MODULUS - 1) + 1
	for skipped in 3:  # Small seeds would all begin near 0.
		_step()


func point_in(zone: ZonesmithZone) -> ZonesmithPoint:
	var point := ZonesmithPoint.new()
	for attempt in _MOST_TRIES:
		point.x = zone.bounds.min_x + _step() * (zone.bounds.max_x - zone.bounds.min_x)
		point.y = zone.bounds.min_y + _step() * (zone.bounds.max_y - zone.bounds.min_y)
		if zone.contains(point.x, point.y):
			return point
	return zone.nearest_point(point.x, point.y)


func _step() -> float:
	_state = _state * 48271 % _MODULUS
	return float(_state) / _MODULUS
