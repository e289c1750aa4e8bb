## Tests of what a file or a caller gave.


static func is_number(value: Variant) -> bool:
	return (value is float or value is int) and is_finite(value)


static func is_text(value: Variant) -> bool:
	return value is String or value is StringName


static func is_texts(value: Variant) -> bool:
	return value is PackedStringArray or (value is Array and (value as Array).all(is_text))


static func has_numbers(value: Variant, keys: Array[String]) -> bool:
	if value is not Dictionary:
		return false
	for key in keys:
		if not is_number((value as Dictionary).get(key)):
			return false
	return true


## The first key that is there, but not of the kind of its value in `samples`, or else "". A list holds text.
static func misfit(entry: Dictionary, samples: Dictionary) -> String:
	for key: String in samples:
		if key in entry and not _is_like(entry[key], samples[key]):
			return key
	return ""


static func _is_like(value: Variant, sample: Variant) -> bool:
	if sample is Array:
		return is_texts(value)
	return is_number(value) if sample is float else typeof(value) == typeof(sample)
