## The checked options of a body or an overlap query.

const BodyOptions := preload("body_options.gd")
const BodyShape := preload("body_shape.gd")
const Kinds := preload("json_kinds.gd")

const OF_QUERY: Array[String] = ["radius", "width", "height", "layers", "tags", "types"]
const OF_BODY: Array[String] = ["radius", "width", "height", "layers", "tags", "types", "exit_margin", "logic"]
const _SAMPLES := {
	"radius": 0.0, "width": 0.0, "height": 0.0, "exit_margin": 0.0,
	"layers": [], "tags": [], "types": [], "logic": true,
}

var entering: BodyShape
var leaving: BodyShape  ## The same object, unless there is a margin.
var has_logic: bool
var _layers: PackedStringArray
var _tags: PackedStringArray
var _types: PackedStringArray


## Reports what is wrong, and returns null.
static func read(given: Dictionary, allowed: Array[String]) -> BodyOptions:
	var problem := _problem_with(given, allowed)
	if problem:
		push_error("Zonesmith: " + problem)
		return null
	var radius: float = given.get("radius", 0.0)
	var height: float = given.get("height", 0.0)
	var half := ZonesmithPoint.in_range(given.get("width", 0.0) / 2.0, height / 2.0 - radius if height > 0.0 else 0.0)
	var margin: float = given.get("exit_margin", 0.0)
	var options := BodyOptions.new()
	options.entering = BodyShape.new(half, radius)
	options.leaving = BodyShape.new(half, radius + margin) if margin > 0.0 else options.entering
	options.has_logic = given.get("logic", false)
	options._layers = PackedStringArray(given.get("layers", []))
	options._tags = PackedStringArray(given.get("tags", []))
	options._types = PackedStringArray(given.get("types", []))
	return options


func notices(zone: ZonesmithZone) -> bool:
	if not (_layers.is_empty() or zone.layer in _layers) or not (_types.is_empty() or zone.type in _types):
		return false
	for tag in _tags:
		if tag in zone.tags:
			return true
	return _tags.is_empty()


static func _problem_with(given: Dictionary, allowed: Array[String]) -> String:
	for key: Variant in given:
		if str(key) not in allowed:
			return 'there is no option "%s" here, only %s' % [key, ", ".join(allowed)]
		if _SAMPLES[key] is float and not (Kinds.is_number(given[key]) and given[key] >= 0.0 and given[key] <= 1e9):
			return '"%s" must be a number from 0 to 1e9' % key
	var misfit := Kinds.misfit(given, _SAMPLES)
	if misfit:
		return '"%s" must be %s' % [misfit, "true or false" if misfit == "logic" else "a list of names"]
	var radius: float = given.get("radius", 0.0)
	var width: float = given.get("width", 0.0)
	var height: float = given.get("height", 0.0)
	if width > 0.0 and (radius > 0.0 or height == 0.0):
		return "a box needs a width and a height, and no radius"
	if width == 0.0 and height > 0.0 and (radius == 0.0 or height < 2.0 * radius):
		return "a height needs a width, for a box, or a radius of at most half of it, for a capsule"
	return ""
