## A place along a step, as an exact fraction, so that places which round alike still have their order.

const Crossing := preload("crossing.gd")
const Exact := preload("exact.gd")

var t: float
var _dividend: PackedFloat64Array
var _divisor: PackedFloat64Array  # Positive.


func _init(dividend: PackedFloat64Array, divisor: PackedFloat64Array) -> void:
	var is_negative := Exact.sign_of(divisor) < 0
	_dividend = Exact.minus([], dividend) if is_negative else dividend
	_divisor = Exact.minus([], divisor) if is_negative else divisor
	t = clampf(Exact.quotient(_dividend, _divisor), 0.0, 1.0)


func compare(other: Crossing) -> int:
	if absf(t - other.t) > 2.0 * Exact.EPSILON:
		return -1 if t < other.t else 1
	return Exact.sign_of(Exact.minus(Exact.times(_dividend, other._divisor), Exact.times(other._dividend, _divisor)))
