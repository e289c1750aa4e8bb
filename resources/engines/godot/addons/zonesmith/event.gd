class_name ZonesmithEvent
extends RefCounted
## Something that a move or a clock did.

enum Kind { ENTER, EXIT, FIRE }

var kind: Kind
var zone: ZonesmithZone
var t: float  ## How far along the move, from 0 to 1.


func _init(what: Kind, where: ZonesmithZone, fraction: float = 0.0) -> void:
	kind = what
	zone = where
	t = fraction
