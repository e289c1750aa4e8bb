## Reads JSON to the last bit. Godot's parser rounds twice, so it misses on numbers of more than 15 digits.

const Exact := preload("exact.gd")

# Skips strings, and finds the numbers that are long or have an exponent.
const _HARD_NUMBER := r'"(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|-?(?:[\d.]++[eE][-+]?\d++|[\d.]{16,}+)'
const _MOST_DIGITS := 280  # More would overflow.


## Reports text that is not a JSON object, under the name `what`, and returns null.
static func parse_object(text: String, what: String) -> Variant:
	text = text.trim_prefix("\ufeff")
	var json := JSON.new()
	if json.parse(text) != OK:
		push_error("Zonesmith: %s, line %d: %s" % [what, json.get_error_line() + 1, json.get_error_message()])
		return null
	if json.data is not Dictionary:
		push_error("Zonesmith: %s: not a JSON object" % what)
		return null
	var quoted := RegEx.create_from_string(_HARD_NUMBER).sub(text, '"$0"', true)
	return json.data if quoted == text else _mended(json.data, JSON.parse_string(quoted))


static func number_text(value: float) -> String:
	return JSON.stringify(value, "", false, true).trim_suffix(".0")


# `spelled` is the same tree, with the text of each hard number.
static func _mended(value: Variant, spelled: Variant) -> Variant:
	if value is float and spelled is String:
		return _number_from(spelled)
	if value is Dictionary:
		for key: String in value:
			value[key] = _mended(value[key], spelled[key])
	elif value is Array:
		for i in len(value):
			value[i] = _mended(value[i], spelled[i])
	return value


static func _number_from(text: String) -> float:
	var parts := text.to_lower().trim_prefix("-").split("e")
	var digits := parts[0].replace(".", "")
	var exponent := parts[1].to_int() if parts.size() > 1 else 0
	if "." in parts[0]:
		exponent -= digits.length() - parts[0].find(".")
	if digits.length() + absf(exponent) > _MOST_DIGITS:
		return text.to_float()
	var whole := PackedFloat64Array()
	for start in range(0, digits.length(), 15):
		var group := digits.substr(start, 15)
		whole = _shifted(whole, group.length())
		Exact.add(whole, group.to_int())
	var size := Exact.quotient(_shifted(whole, exponent), _shifted([1.0], -exponent))
	return -size if text.begins_with("-") else size


# Times ten to the power of `places`, if that is positive.
static func _shifted(sum: PackedFloat64Array, places: int) -> PackedFloat64Array:
	for left in range(places, 0, -15):
		sum = Exact.times(sum, [float(10 ** mini(left, 15))])
	return sum
