## Exact numbers: sums of doubles that share no bit position, smallest first.

const EPSILON := 1.0 / (1 << 52)


## Changes `sum` in place.
static func add(sum: PackedFloat64Array, value: float) -> void:
	if value == 0.0:
		return
	var kept := 0
	for term in sum:
		var total := value + term
		var taken := total - value
		var lost := value - (total - taken) + (term - taken)
		if lost != 0.0:
			sum[kept] = lost
			kept += 1
		value = total
	sum.resize(kept)
	if value != 0.0:
		sum.append(value)


static func difference(a: float, b: float) -> PackedFloat64Array:
	var sum := PackedFloat64Array()
	add(sum, a)
	add(sum, -b)
	return sum


static func plus(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	var sum := a.duplicate()
	for term in b:
		add(sum, term)
	return sum


static func minus(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	var sum := a.duplicate()
	for term in b:
		add(sum, -term)
	return sum


static func times(a: PackedFloat64Array, b: PackedFloat64Array) -> PackedFloat64Array:
	var product := PackedFloat64Array()
	for x in a:
		var x_high := _high_half(x)
		var x_low := x - x_high
		for y in b:
			var near := x * y
			var y_high := _high_half(y)
			var y_low := y - y_high
			add(product, x_high * y_high - near + x_high * y_low + x_low * y_high + x_low * y_low)
			add(product, near)
	return product


static func square(sum: PackedFloat64Array) -> PackedFloat64Array:
	return times(sum, sum)


static func rounded(sum: PackedFloat64Array) -> float:
	var total := 0.0
	for term in sum:
		total += term
	return total


static func sign_of(sum: PackedFloat64Array) -> int:
	return 0 if sum.is_empty() else int(signf(sum[-1]))


## The nearest double: a guess, corrected by its exact remainder.
static func quotient(dividend: PackedFloat64Array, divisor: PackedFloat64Array) -> float:
	var guess := rounded(dividend) / rounded(divisor)
	return guess + rounded(minus(dividend, times([guess], divisor))) / rounded(divisor)


## (b - a) x (d - c).
static func cross(a: ZonesmithPoint, b: ZonesmithPoint, c: ZonesmithPoint, d: ZonesmithPoint) -> PackedFloat64Array:
	return minus(times(difference(b.x, a.x), difference(d.y, c.y)), times(difference(b.y, a.y), difference(d.x, c.x)))


## (b - a) . (c - a).
static func dot(a: ZonesmithPoint, b: ZonesmithPoint, c: ZonesmithPoint) -> PackedFloat64Array:
	return plus(times(difference(b.x, a.x), difference(c.x, a.x)), times(difference(b.y, a.y), difference(c.y, a.y)))


static func _high_half(value: float) -> float:
	var spread := value * 134217729.0
	return spread - (spread - value)
