-- Reads a game file that Zonesmith exported. Tells exactly which zones hold a point, and when a moving point enters
-- and leaves them. For Lua 5.1 and LuaJIT.

local abs, min, max, floor, huge = math.abs, math.min, math.max, math.floor, math.huge

-- JSON. A null is nil, and keeps its place in a list.

local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local MAX_NESTING = 200

local function utf8_of(code)
    if code < 0x80 then return string.char(code) end
    local tail, room = "", 0x40
    repeat
        tail, code, room = string.char(0x80 + code % 0x40) .. tail, floor(code / 0x40), room / 2
    until code < room
    return string.char(0x100 - 2 * room + code) .. tail
end

local function parse_json(text)
    local at = text:sub(1, 3) == "\239\187\191" and 4 or 1

    local function fail(cause)
        local _, breaks = text:sub(1, at - 1):gsub("\n", "")
        error(("line %d: %s"):format(breaks + 1, cause), 0)
    end

    local function take(pattern)
        local _, last, found = text:find(pattern, at)
        if last then at = last + 1 end
        return found
    end

    local function read_string()
        local pieces = { take('^([^"\\]*)') }
        while not take('^(")') do
            local code = take("^\\u(%x%x%x%x)")
            if code then
                code = tonumber(code, 16)
                local low = code >= 0xD800 and code < 0xDC00 and take("^\\u([dD][c-fC-F]%x%x)")
                pieces[#pieces + 1] = utf8_of(low and (code - 0xD7C0) * 0x400 + tonumber(low, 16) - 0xDC00 or code)
            else
                pieces[#pieces + 1] = ESCAPES[take("^\\(.)")] or fail("a text has a bad escape or no end")
            end
            pieces[#pieces + 1] = take('^([^"\\]*)')
        end
        return table.concat(pieces)
    end

    local function read_value(depth)
        if depth > MAX_NESTING then fail("nested too deeply") end
        local opener = take('^%s*([{["]?)')
        if opener == '"' then return read_string() end
        if opener == "" then
            local whole = take("^(%-?%d+)")
            if whole then
                -- Without its point, a number reads the same in any locale.
                local fraction, exponent = take("^%.(%d+)") or "", tonumber(take("^[eE]([-+]?%d+)") or 0)
                local number = tonumber(("%s%se%.0f"):format(whole, fraction, exponent - #fraction))
                return number and abs(number) < huge and number or fail("a number is too large")
            end
            if take("^(true)") then return true end
            if take("^(false)") then return false end
            if take("^(null)") then return nil end
            fail("expected a value")
        end
        local items, count, closer = {}, 0, opener == "{" and "^%s*(})" or "^%s*(%])"
        while not take(closer) do
            if count > 0 and not take("^%s*(,)") then fail("expected a comma or a closing bracket") end
            count = count + 1
            local key = count
            if opener == "{" then
                key = take('^%s*(")') and read_string() or fail("expected a key")
                if not take("^%s*(:)") then fail("expected a colon") end
            end
            items[key] = read_value(depth + 1)
        end
        return items
    end

    local value = read_value(0)
    if take("^%s*(%S)") then fail("expected the end of the file") end
    return value
end

-- Exact numbers: sums of doubles that share no bit position, smallest first.

local function add(sum, value)
    if value == 0 then return sum end
    local count, kept = #sum, 0
    for i = 1, count do
        local term = sum[i]
        local total = value + term
        local taken = total - value
        local lost = (value - (total - taken)) + (term - taken)
        if lost ~= 0 then kept = kept + 1; sum[kept] = lost end
        value = total
    end
    if value ~= 0 then kept = kept + 1; sum[kept] = value end
    for i = count, kept + 1, -1 do sum[i] = nil end
    return sum
end

local function halves(value)
    local spread = value * 134217729
    local high = spread - (spread - value)
    return high, value - high
end

local function times(a, b)
    local product = {}
    for _, x in ipairs(a) do
        local x_high, x_low = halves(x)
        for _, y in ipairs(b) do
            local near, y_high, y_low = x * y, halves(y)
            add(add(product, x_high * y_high - near + x_high * y_low + x_low * y_high + x_low * y_low), near)
        end
    end
    return product
end

local function add_all(sum, factor, terms)
    for _, term in ipairs(terms) do add(sum, factor * term) end
    return sum
end

local function plus(a, b) return add_all(add_all({}, 1, a), 1, b) end
local function minus(a, b) return plus(a, add_all({}, -1, b)) end
local function difference(a, b) return add(add({}, a), -b) end
local function sign(value) return value > 0 and 1 or value < 0 and -1 or 0 end
local function exact_sign(sum) return sign(sum[#sum] or 0) end

local function rounded(sum)
    local total = 0
    for _, term in ipairs(sum) do total = total + term end
    return total
end

-- (b - a) x (d - c)
local function cross(a, b, c, d)
    return minus(times(difference(b.x, a.x), difference(d.y, c.y)), times(difference(b.y, a.y), difference(d.x, c.x)))
end

-- (b - a) . (c - a)
local function dot(a, b, c)
    return plus(times(difference(b.x, a.x), difference(c.x, a.x)), times(difference(b.y, a.y), difference(c.y, a.y)))
end

-- Predicates: in doubles where rounding can't matter, and otherwise exactly.

local EPSILON = 2 ^ -52
local TRUSTED_SHARE = 1e-5 -- A result above this share of its terms has the right sign and ten good digits.

local function orientation(a, b, c)
    local left, right = (b.x - a.x) * (c.y - a.y), (b.y - a.y) * (c.x - a.x)
    if abs(left - right) >= 4 * EPSILON * (abs(left) + abs(right)) then return sign(left - right) end
    return exact_sign(cross(a, b, a, c))
end

-- The squared distance less the squared radius.
local function excess(center, radius, p)
    local x, y = center.x - p.x, center.y - p.y
    local apart, limit = x * x + y * y, radius * radius
    if abs(apart - limit) > TRUSTED_SHARE * (apart + limit) then return apart - limit end
    return rounded(minus(dot(p, center, center), times({ radius }, { radius })))
end

local function projection(from, to, p)
    local x, y = (to.x - from.x) * (p.x - from.x), (to.y - from.y) * (p.y - from.y)
    return abs(x + y) >= TRUSTED_SHARE * (abs(x) + abs(y)) and x + y or rounded(dot(from, to, p))
end

-- Negative if the line misses the circle.
local function discriminant(center, radius, from, to)
    local x, y = to.x - from.x, to.y - from.y
    local left, right = x * (center.y - from.y), y * (center.x - from.x)
    local limit, terms = radius * radius * (x * x + y * y), abs(left) + abs(right)
    local result = limit - (left - right) * (left - right)
    if abs(result) > TRUSTED_SHARE * (limit + terms * terms) then return result end
    local aside = cross(from, to, from, center)
    return rounded(minus(times(times({ radius }, { radius }), dot(from, to, to)), times(aside, aside)))
end

-- For a polygon, counts the edges that a ray to the right passes.
local function contains(shape, p)
    if shape.center then return excess(shape.center, shape.radius, p) <= 0 end
    local inside, x, y = false, p.x, p.y
    for _, ring in ipairs(shape.rings) do
        local a = ring[#ring]
        for _, b in ipairs(ring) do
            if not ((a.y < y and b.y < y) or (a.y > y and b.y > y) or (a.x < x and b.x < x)) then
                local is_ahead = a.x > x and b.x > x
                local side = is_ahead and b.y - a.y or orientation(a, b, p)
                if side == 0 and not is_ahead then return true end
                if (a.y > y) ~= (b.y > y) and (side > 0) == (b.y > a.y) then inside = not inside end
            end
            a = b
        end
    end
    return inside
end

-- Sweeps give the fractions of a move at which contact begins, ends, begins... An odd count ends in the zone.

local function clamp(t) return t > 0 and min(t, 1) or 0 end

local function sweep_circle(center, radius, from, to)
    local at_start, at_end = excess(center, radius, from), excess(center, radius, to)
    if at_start <= 0 and at_end <= 0 then return { 0 } end
    local ahead, behind = projection(from, to, center), projection(to, from, center)
    local depth = discriminant(center, radius, from, to)
    if at_start > 0 and at_end > 0 and (ahead <= 0 or behind <= 0 or depth < 0) then return {} end
    if at_end == 0 and behind <= 0 then return { 1 } end
    local x, y, root = to.x - from.x, to.y - from.y, math.sqrt(max(depth, 0))
    -- This form of the quadratic formula cancels nothing. Dividing keeps the sign of a zero.
    local far = 1 / ahead < 0 and ahead - root or ahead + root
    local one = far / (x * x + y * y)
    local other = root > 0 and at_start / far or one
    return { at_start <= 0 and 0 or clamp(min(one, other)), at_end > 0 and clamp(max(one, other)) or nil }
end

local function is_passed_before(a, b)
    if abs(a.t - b.t) > 2 * EPSILON then return a.t < b.t end
    return exact_sign(minus(times(a.dividend, b.divisor), times(b.dividend, a.divisor))) < 0
end

-- Follows whether the zone lies just left and just right of the line, so corners need no special case.
local function sweep_rings(rings, from, to)
    local passings, left, right = {}, false, false
    for _, ring in ipairs(rings) do
        local previous = ring[#ring]
        local previous_side = orientation(from, to, previous)
        for _, vertex in ipairs(ring) do
            local side = orientation(from, to, vertex)
            if side ~= previous_side then
                local a, b = previous, vertex
                if previous_side < side then a, b = b, a end
                local flips_left, flips_right = max(previous_side, side) > 0, min(previous_side, side) < 0
                local end_side = orientation(a, b, to)
                if orientation(a, b, from) > 0 then
                    left, right = left ~= flips_left, right ~= flips_right
                elseif end_side >= 0 then
                    local dividend, divisor = cross(a, from, a, b), cross(a, b, from, to)
                    local guess = rounded(dividend) / rounded(divisor)
                    passings[#passings + 1] = {
                        t = clamp(guess + rounded(minus(dividend, times({ guess }, divisor))) / rounded(divisor)),
                        dividend = dividend, divisor = divisor,
                        flips_left = flips_left, flips_right = flips_right, at_end = end_side == 0,
                    }
                end
            end
            previous, previous_side = vertex, side
        end
    end
    table.sort(passings, is_passed_before)
    local fractions, i = (left or right) and { 0 } or {}, 1
    while passings[i] do
        local place = passings[i]
        if not (left or right) then fractions[#fractions + 1] = place.t end
        repeat
            left, right, i = left ~= passings[i].flips_left, right ~= passings[i].flips_right, i + 1
        until not passings[i] or is_passed_before(place, passings[i])
        if not (left or right or place.at_end) then fractions[#fractions + 1] = place.t end
    end
    return fractions
end

-- A tree of boxes, halved by count, so that no size or distance can unbalance it. Its leaves are the shapes.

-- Takes the same shapes in two orders, by the x and by the y of their middles.
local function build_tree(by_x, by_y)
    local count = #by_x
    if count < 2 then return by_x[1] end
    -- The spread of the middle half, which outliers don't sway.
    local low, high = 1 + floor(count / 4), count - floor(count / 4)
    local along = by_x[high].x - by_x[low].x >= by_y[high].y - by_y[low].y and by_x or by_y
    for i = 1, count do along[i].half = i <= count / 2 and 1 or 2 end
    local xs, ys = { {}, {} }, { {}, {} }
    for i = 1, count do
        local x_half, y_half = xs[by_x[i].half], ys[by_y[i].half]
        x_half[#x_half + 1], y_half[#y_half + 1] = by_x[i], by_y[i]
    end
    local a, b = build_tree(xs[1], ys[1]), build_tree(xs[2], ys[2])
    return {
        first = a, second = b,
        minX = min(a.minX, b.minX), minY = min(a.minY, b.minY), maxX = max(a.maxX, b.maxX), maxY = max(a.maxY, b.maxY),
    }
end

-- Adds the shapes whose box meets the box of two points.
local function search(node, a, b, found)
    if node and max(a.x, b.x) >= node.minX and min(a.x, b.x) <= node.maxX
        and max(a.y, b.y) >= node.minY and min(a.y, b.y) <= node.maxY then
        if node.zone then
            found[#found + 1] = node
        else
            search(node.first, a, b, found)
            search(node.second, a, b, found)
        end
    end
    return found
end

-- Nil for nowhere.
local function point_at(x, y)
    if not (abs(x) <= 1e30 and abs(y) <= 1e30) then return nil end
    return { x = abs(x) < 1e-30 and 0 or x, y = abs(y) < 1e-30 and 0 or y }
end

local function shapes_at(tree, p)
    local held = {}
    for _, shape in ipairs(search(p and tree, p, p, {})) do
        if contains(shape, p) then held[#held + 1] = shape end
    end
    return held
end

local function is_listed_before(a, b) return a.number < b.number end

local function zones_of(shapes)
    table.sort(shapes, is_listed_before)
    for i, shape in ipairs(shapes) do shapes[i] = shape.zone end
    return shapes
end

--- A moving point. It is in no zone until it first moves.
-- An event is { kind = "enter" or "exit", zone = ..., t = 0 to 1 }. They come by t, then enters first, then zone order.
local Body = {}
Body.__index = Body

local function fire(body, fired, shape, fractions)
    local t, round = 0, 0 -- The round keeps a re-entry after its exit when both have one t.
    for i = body._inside[shape] and 2 or 1, #fractions do
        local enters = i % 2 == 1
        round = fractions[i] > t and 0 or round + (enters and i > 1 and 1 or 0)
        t = max(t, fractions[i])
        fired[#fired + 1] = { t = t, round = round, enters = enters, shape = shape }
    end
    body._inside[shape] = #fractions % 2 == 1 or nil
end

local function is_fired_before(a, b)
    if a.t ~= b.t then return a.t < b.t end
    if a.round ~= b.round then return a.round < b.round end
    if a.enters ~= b.enters then return a.enters end
    return a.shape.number < b.shape.number
end

local function events_of(fired)
    table.sort(fired, is_fired_before)
    for i, one in ipairs(fired) do
        fired[i] = { kind = one.enters and "enter" or "exit", zone = one.shape.zone, t = one.t }
    end
    return fired
end

--- Moves in a straight line, so no speed skips a zone. Returns the events.
function Body:move(x, y)
    local from, to, fired = self._at, point_at(x, y), {}
    if not from or not to then return self:teleport(x, y) end
    if from.x == to.x and from.y == to.y then return fired end
    for _, shape in ipairs(search(self._tree, from, to, {})) do
        fire(self, fired, shape,
            shape.center and sweep_circle(shape.center, shape.radius, from, to) or sweep_rings(shape.rings, from, to))
    end
    self._at = to
    return events_of(fired)
end

--- Returns the events, with none for the zones on the way.
function Body:teleport(x, y)
    self._at = point_at(x, y)
    local contacts, fired = {}, {}
    for shape in pairs(self._inside) do contacts[shape] = { 0, 0 } end
    for _, shape in ipairs(shapes_at(self._tree, self._at)) do contacts[shape] = { 0 } end
    for shape, fractions in pairs(contacts) do fire(self, fired, shape, fractions) end
    return events_of(fired)
end

--- The zones that it is in, in zone order.
function Body:zones()
    local shapes = {}
    for shape in pairs(self._inside) do shapes[#shapes + 1] = shape end
    return zones_of(shapes)
end

--- Has `zones`, as the file lists them (higher priority first), `y_axis` and `pixels_per_unit`.
local ZoneSet = {}
ZoneSet.__index = ZoneSet

--- The zones at a point, boundary included, in zone order.
function ZoneSet:query(x, y) return zones_of(shapes_at(self._tree, point_at(x, y))) end

--- The zone with an id, or nil.
function ZoneSet:find(id) return self._by_id[id] end

function ZoneSet:create_body() return setmetatable({ _tree = self._tree, _inside = {} }, Body) end

-- Raises an error if anything is missing.
local function shape_of(zone, number)
    local function check(a, b) assert(type(a) == "number" and type(b) == "number") end
    local box = zone.bounds
    check(box.minX, box.minY)
    check(box.maxX, box.maxY)
    local shape = {
        zone = zone, number = number, x = box.minX + box.maxX, y = box.minY + box.maxY,
        minX = box.minX, minY = box.minY, maxX = box.maxX, maxY = box.maxY,
    }
    if zone.shape == "circle" then
        check(zone.center.x, zone.center.y)
        check(zone.radius, 0)
        shape.center, shape.radius = zone.center, zone.radius
        return shape
    end
    shape.rings = { zone.outline or assert(#zone.parts == 1 and zone.parts[1].points) }
    for i, hole in ipairs(zone.holes or {}) do shape.rings[i + 1] = assert(hole.points) end
    for _, ring in ipairs(shape.rings) do
        for i = 1, max(#ring, 3) do check(ring[i].x, ring[i].y) end
    end
    return shape
end

local zonesmith = {}

--- Takes the text of a game file. Raises an error that says what is wrong with it.
function zonesmith.load(text)
    if type(text) ~= "string" then error("expected the text of a game file, got " .. type(text), 2) end
    local file = parse_json(text)
    if type(file) ~= "table" or file.format ~= "zonesmith-zones" then
        error("not a Zonesmith game file: export the level", 0)
    end
    if file.version ~= 1 then error("this loader reads only format version 1", 0) end
    if type(file.zones) ~= "table" then error('"zones" is missing or malformed', 0) end
    local by_x, by_y, by_id = {}, {}, {}
    for number = 1, table.maxn(file.zones) do
        local zone = file.zones[number]
        local is_whole, shape = pcall(shape_of, zone, number)
        if not is_whole then
            error(("zones[%d]: its bounds or its shape are missing or malformed"):format(number - 1), 0)
        end
        by_x[number], by_y[number] = shape, shape
        if zone.id then by_id[zone.id] = by_id[zone.id] or zone end
    end
    table.sort(by_x, function(a, b) return a.x < b.x end)
    table.sort(by_y, function(a, b) return a.y < b.y end)
    return setmetatable({
        zones = file.zones, y_axis = file.yAxis or "down", pixels_per_unit = file.pixelsPerUnit or 1,
        _tree = build_tree(by_x, by_y), _by_id = by_id,
    }, ZoneSet)
end

return zonesmith
