class_name ZonesmithItem
extends RefCounted
## What a zone and a marker have in common. A getter gives its fallback for a property that is absent or of another
## kind.

var id: String
var name: String
var type: String
var layer: String
var tags: PackedStringArray
var properties: Dictionary
var source_id: String  ## Tiled's object id or LDtk's iid, if it came from a map.


## From "#rrggbb", or "#aarrggbb" as in Tiled. Godot's own notation has the alpha last.
static func parse_color(text: String, fallback: Color) -> Color:
	var digits := text.substr(1)
	if not text.begins_with("#") or digits.length() not in [6, 8] or digits.lstrip("0123456789abcdefABCDEF"):
		return fallback
	return Color.html(digits.right(6) + digits.left(-6))


func get_int(property: String, fallback: int = 0) -> int:
	var value := get_number(property, NAN)
	return int(value) if value == floorf(value) and absf(value) < 2.0 ** 63 else fallback


func get_number(property: String, fallback: float = 0.0) -> float:
	var value: Variant = properties.get(property)
	return value if value is float or value is int else fallback


func get_text(property: String, fallback: String = "") -> String:
	return properties[property] if properties.get(property) is String else fallback


func get_bool(property: String, fallback: bool = false) -> bool:
	return properties[property] if properties.get(property) is bool else fallback


func get_color(property: String, fallback: Color = Color.WHITE) -> Color:
	return parse_color(get_text(property), fallback)
