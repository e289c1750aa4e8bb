## A part of a step, as fractions of it, and whether it holds the step's ends. It starts empty.

const Stretch := preload("stretch.gd")

const _LEAST_GAP := 1e-12  # So that rounding opens no gap where a circle leaves one edge just as it meets another.

var from: float
var to: float
var at_start: bool
var at_end: bool


func _init(first: float = 1.0, last: float = 0.0, holds_start: bool = false, holds_end: bool = false) -> void:
	from = first
	to = last
	at_start = holds_start
	at_end = holds_end


static func whole() -> Stretch:
	return Stretch.new(0.0, 1.0, true, true)


## Solves for a circle. The arguments have exact signs: by how much each end is outside, how far the centre lies ahead
## of the start and behind the end, and the discriminant.
static func in_circle(
		start: float, end: float, ahead: float, behind: float, depth: float, squared_length: float) -> Stretch:
	if start > 0.0 and end > 0.0 and (ahead <= 0.0 or behind <= 0.0 or depth < 0.0):
		return Stretch.new()
	# This form of the quadratic formula cancels nothing.
	var root := sqrt(maxf(depth, 0.0))
	var far := ahead - root if ahead < 0.0 else ahead + root
	var one := far / squared_length
	var other := start / far if root > 0.0 else one
	var first := 1.0 if end == 0.0 and behind <= 0.0 else clampf(minf(one, other), 0.0, 1.0)
	if start <= 0.0:
		first = 0.0
	return Stretch.new(first, 1.0 if end <= 0.0 else clampf(maxf(one, other), first, 1.0), start <= 0.0, end <= 0.0)


## In order, without the empty ones, and with those that meet or nearly do as one.
static func joined(stretches: Array[Stretch]) -> Array[Stretch]:
	stretches.sort_custom(func(a: Stretch, b: Stretch) -> bool: return a.from < b.from)
	var kept: Array[Stretch] = []
	for next in stretches:
		if not kept.is_empty() and next.from <= kept[-1].to + _LEAST_GAP:
			kept[-1].include(next)
		elif next.exists():
			kept.append(next)
	return kept


func exists() -> bool:
	return from <= to


func is_whole() -> bool:
	return at_start and at_end


func include(other: Stretch) -> void:
	if other.exists():
		from = minf(from, other.from)
		to = maxf(to, other.to)
		at_start = at_start or other.at_start
		at_end = at_end or other.at_end
