class_name ZonesmithBody
extends RefCounted
## Something that moves among zones, from [method ZonesmithLevel.create_body]. Its position is its centre, and it is in
## no zone until it first moves. Signals come once the whole move has been worked out, and a handler may move it again.

signal entered(zone: ZonesmithZone, t: float)
signal exited(zone: ZonesmithZone, t: float)
signal fired(zone: ZonesmithZone, t: float)
## For each zone that it was in all through a move.
signal stayed(zone: ZonesmithZone)
## For the types given to [method watch]. Either zone may be null.
signal winner_changed(type: String, zone: ZonesmithZone, previous: ZonesmithZone)

const BodyOptions := preload("internal/body_options.gd")
const Json := preload("internal/exact_json.gd")
const Tracker := preload("internal/tracker.gd")

var level: ZonesmithLevel

var _options: BodyOptions
var _tracker: Tracker
var _around: Array[Presence] = []  # In zone order.
var _gone: Array[ZonesmithZone] = []  # It was in them before a reload.
var _winners: Dictionary[String, ZonesmithZone] = {}  # As last told.
var _log := PackedStringArray()


class Presence:
	var zone: ZonesmithZone
	var is_held: bool  # A door that the body arrived in.
	var was_active: bool


func _init(in_level: ZonesmithLevel, options: BodyOptions) -> void:
	level = in_level
	_options = options
	_tracker = Tracker.new(level, options)
	level._zones_replaced.connect(_take_new_zones)


## In a straight line, so no speed skips a zone. A position that is not finite is nowhere, and leaves every zone.
func move(x: float, y: float) -> Array[ZonesmithEvent]:
	return _go(ZonesmithPoint.in_range(x, y), false)


## Meets nothing on the way.
func teleport(x: float, y: float) -> Array[ZonesmithEvent]:
	return _go(ZonesmithPoint.in_range(x, y), true)


## Those that it is in, in zone order.
func zones() -> Array[ZonesmithZone]:
	var found: Array[ZonesmithZone] = []
	for presence in _around:
		found.append(presence.zone)
	return found


## The first active zone of this type that it is in, or null.
func winner(type: String) -> ZonesmithZone:
	for presence in _around:
		if presence.zone.type == type and level.is_active(presence.zone):
			return presence.zone
	return null


## Asks for [signal winner_changed]. `known` is the winner that the game has already, as from the level before.
func watch(type: String, known: ZonesmithZone = null) -> void:
	if type not in _winners:
		_winners[type] = known


## Starts a new position log.
func record() -> void:
	_log = ["x,y,teleport\n"]


## As CSV, for the editor's heat maps and walks.
func position_log() -> String:
	return "".join(_log)


func _go(to: ZonesmithPoint, is_teleport: bool) -> Array[ZonesmithEvent]:
	var is_arrival := is_teleport or to == null or _tracker.at == null
	if to != null and not _log.is_empty():
		_log.append("%s,%s,%d\n" % [Json.number_text(to.x), Json.number_text(to.y), int(is_arrival)])
	var crossings := _tracker.go(to, not is_arrival)
	var stays := zones()
	for crossing in crossings:
		stays.erase(crossing.zone)
	var events := _follow(crossings, is_arrival)
	_tell(events, stays)
	return events


# Adds what fires to the enters and exits.
func _follow(crossings: Array[ZonesmithEvent], is_arrival: bool) -> Array[ZonesmithEvent]:
	var events: Array[ZonesmithEvent] = []
	for zone in _gone:
		events.append(ZonesmithEvent.new(ZonesmithEvent.Kind.EXIT, zone))
	_gone.clear()
	if is_arrival:
		for crossing in crossings:
			_leave(crossing.zone)
	else:
		_settle(0.0, events)
	for crossing in crossings:
		events.append(crossing)
		if crossing.kind == ZonesmithEvent.Kind.EXIT:
			_leave(crossing.zone)
		else:
			var presence := Presence.new()
			presence.zone = crossing.zone
			presence.is_held = is_arrival and crossing.zone.door != null
			_around.insert(_around.bsearch_custom(presence, _in_zone_order), presence)
			_settle(crossing.t, events)
	if is_arrival:
		_settle(0.0, events)
	return events


func _leave(zone: ZonesmithZone) -> void:
	_around = _around.filter(func(presence: Presence) -> bool: return presence.zone != zone)


# Triggers the zones around it that have become active, each at most once.
func _settle(t: float, events: Array[ZonesmithEvent]) -> void:
	var chain: Array[Presence] = []
	while _options.has_logic:
		var next: Presence = null
		for presence in _around:
			var is_active := level.is_active(presence.zone)
			if not is_active or presence.is_held or presence in chain:
				presence.was_active = is_active
			elif not presence.was_active and next == null:
				next = presence
		if next == null:
			return
		next.was_active = true
		chain.append(next)
		if not level.state._is_ready(next.zone):
			continue
		if next.zone.logic.delay > 0.0:
			level.state._start_delay(next.zone)
			level._delayed_by[next.zone.id] = weakref(self)
		else:
			level.state._fire(next.zone)
			events.append(ZonesmithEvent.new(ZonesmithEvent.Kind.FIRE, next.zone, t))


func _tell(events: Array[ZonesmithEvent], stays: Array[ZonesmithZone]) -> void:
	var body := self  # Keeps it alive, as a handler may drop the last other reference.
	for event in events:
		match event.kind:
			ZonesmithEvent.Kind.ENTER:
				body.entered.emit(event.zone, event.t)
			ZonesmithEvent.Kind.EXIT:
				body.exited.emit(event.zone, event.t)
			ZonesmithEvent.Kind.FIRE:
				body.fired.emit(event.zone, event.t)
	for zone in stays:
		stayed.emit(zone)
	for type: String in _winners.keys():
		var previous := _winners[type]
		var now := winner(type)
		_winners[type] = now
		if not _is_same_zone(now, previous):
			winner_changed.emit(type, now, previous)


func _take_new_zones() -> void:
	var kept: Dictionary[ZonesmithZone, Presence] = {}
	for presence in _around:
		var zone := level.find_zone(presence.zone.id)
		if zone != null and _options.notices(zone) and zone not in kept:
			presence.zone = zone
			kept[zone] = presence
		else:
			_gone.append(presence.zone)
	_around.assign(kept.values())
	_around.sort_custom(_in_zone_order)
	_tracker.adopt(zones())


static func _in_zone_order(a: Presence, b: Presence) -> bool:
	return a.zone.number < b.zone.number


static func _is_same_zone(a: ZonesmithZone, b: ZonesmithZone) -> bool:
	return a == b or (a != null and b != null and a.id == b.id and a.level_name == b.level_name)
