-- Reads a game file that Zonesmith exported. Tells exactly when bodies enter and leave its zones, and runs their logic.
-- For Lua 5.1 to 5.4 and LuaJIT. The manual's page is docs/games/lua.md.
--
-- Geometry adds 0.0 to each number that it takes, as the integers of Lua 5.3 would wrap around. It works in lists that
-- are kept and have a count beside them, so that a frame leaves no garbage. No callback runs while those are in use.

local abs, min, max, floor, sqrt, huge = math.abs, math.min, math.max, math.floor, math.sqrt, math.huge
local type = type

local NONE = {}

local function is_finite(value) return type(value) == "number" and abs(value) < huge end

--- The table at `index`, made if it is not there yet.
local function slot(pool, index)
    local found = pool[index]
    if not found then
        found = {}
        pool[index] = found
    end
    return found
end

--- Shell's sort. Unlike table.sort, it takes the start of a list, and LuaJIT compiles it.
local function sort_first(list, count, is_before)
    local gap = count
    while gap > 1 do
        gap = gap < 8 and 1 or floor(gap / 2.25)
        for i = gap + 1, count do
            local item, at = list[i], i
            while at > gap and is_before(item, list[at - gap]) do list[at], at = list[at - gap], at - gap end
            list[at] = item
        end
    end
end

local function cut(list, count)
    for i = #list, count + 1, -1 do list[i] = nil end
    return list
end

-- JSON. A null is nil, and keeps its place in a list.

local parse_json
do
    local byte, match = string.byte, string.match
    local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
    local QUOTE, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT = byte('",[]{}', 1, 6)
    local MAX_NESTING = 200

    local function fail(text, at, cause)
        local _, breaks = text:sub(1, at - 1):gsub("\n", "")
        error(("line %d: %s"):format(breaks + 1, cause), 0)
    end

    local function utf8_of(code)
        if code < 0x80 then return string.char(code) end
        local tail, room = "", 0x40
        repeat
            tail, code, room = string.char(0x80 + code % 0x40) .. tail, floor(code / 0x40), room / 2
        until code < room
        return string.char(0x100 - 2 * room + code) .. tail
    end

    local function read_escape(text, at)
        local digits = match(text, "^\\u(%x%x%x%x)", at)
        if not digits then
            return ESCAPES[match(text, "^\\(.)", at)] or fail(text, at, "a text has a bad escape or no end"), at + 2
        end
        local code = tonumber(digits, 16)
        local low = code >= 0xD800 and code < 0xDC00 and match(text, "^\\u([dD][c-fC-F]%x%x)", at + 6)
        if low then return utf8_of((code - 0xD7C0) * 0x400 + tonumber(low, 16) - 0xDC00), at + 12 end
        return utf8_of(code), at + 6
    end

    local function read_string(text, start)
        local plain, at = match(text, '^([^"\\]*)()', start)
        if byte(text, at) == QUOTE then return plain, at + 1 end
        local pieces = { plain }
        repeat
            pieces[#pieces + 1], at = read_escape(text, at)
            pieces[#pieces + 1], at = match(text, '^([^"\\]*)()', at)
        until byte(text, at) == QUOTE
        return table.concat(pieces), at + 1
    end

    local function read_number(text, at)
        local digits, after = match(text, "^(%-?%d+%.%d+)()", at)
        if not digits then digits, after = match(text, "^(%-?%d+)()", at) end
        if not digits then return nil end
        local exponent, past = match(text, "^[eE]([-+]?%d+)()", after)
        local number = not exponent and #digits < 16 and digits ~= "-0" and tonumber(digits)
        if number then return number, after end
        -- Without its point, a number reads the same in any locale.
        local whole, fraction = match(digits, "([^.]*)%.?(.*)")
        number = tonumber(("%s%se%.0f"):format(whole, fraction, tonumber(exponent or "0") - #fraction))
        return is_finite(number) and number or fail(text, at, "a number is too large"), past or after
    end

    local function skip_space(text, at)
        local code = byte(text, at)
        if code == 32 then at, code = at + 1, byte(text, at + 1) end
        if not code or code > 32 then return at, code end
        at = match(text, "^%s*()", at)
        return at, byte(text, at)
    end

    local function read_key(text, at)
        local key, after = match(text, '^%s*"([^"\\]*)":()', at)
        if key then return key, after end
        key, after = read_string(text, match(text, '^%s*"()', at) or fail(text, at, "expected a key"))
        return key, match(text, "^%s*:()", after) or fail(text, after, "expected a colon")
    end

    local function read_value(text, start, depth)
        local at, code = skip_space(text, start)
        if code == QUOTE then return read_string(text, at + 1) end
        if code ~= OPEN_LIST and code ~= OPEN_OBJECT then
            local number, after = read_number(text, at)
            if number then return number, after end
            if match(text, "^true", at) then return true, at + 4 end
            if match(text, "^false", at) then return false, at + 5 end
            if match(text, "^null", at) then return nil, at + 4 end
            fail(text, at, "expected a value")
        end
        if depth > MAX_NESTING then fail(text, at, "nested too deeply") end
        -- Most of a file is points, as the export spells them.
        local x, y, after = match(text, '^{"x": (%-?%d[%d.]*), "y": (%-?%d[%d.]*)}()', at)
        if x and #x < 16 and #y < 16 and x ~= "-0" and y ~= "-0" then
            x, y = tonumber(x), tonumber(y)
            if x and y then return { x = x, y = y }, after end
        end
        local items, count, closer = {}, 0, code == OPEN_LIST and CLOSE_LIST or CLOSE_OBJECT
        at, code = skip_space(text, at + 1)
        while code ~= closer do
            if count > 0 then
                at = code == COMMA and at + 1 or fail(text, at, "expected a comma or a closing bracket")
            end
            count = count + 1
            local key = count
            if closer == CLOSE_OBJECT then key, at = read_key(text, at) end
            items[key], at = read_value(text, at, depth + 1)
            at, code = skip_space(text, at)
        end
        return items, at + 1
    end

    function parse_json(text)
        local value, after = read_value(text, text:sub(1, 3) == "\239\187\191" and 4 or 1, 0)
        local at, code = skip_space(text, after)
        if code then fail(text, at, "expected the end of the file") end
        return value
    end
end

local function json_text(text)
    return '"' .. text:gsub('[%c"\\]', function(one)
        return one:byte() < 0x80 and ("\\u%04x"):format(one:byte()) or one
    end) .. '"'
end

--- As short as reads back the same, with a point in any locale.
local function json_number(number)
    local text
    for digits = 15, 17 do
        text = ("%." .. digits .. "g"):format(number)
        if tonumber(text) == number then break end
    end
    return (text:gsub("[^-+%de]+", "."))
end

-- Exact numbers: sums of `count` doubles that share no bit position, smallest first. They last until `exact.begin`.

local function halves(value)
    local spread = value * 134217729
    local high = spread - (spread - value)
    return high, value - high
end

--- The rounded sum, and what rounding lost.
local function two_sum(a, b)
    local total = a + b
    local taken = total - a
    return total, (a - (total - taken)) + (b - taken)
end

local function two_product(a, b)
    local near, a_high, a_low = a * b, halves(a)
    local b_high, b_low = halves(b)
    return near, a_high * b_high - near + a_high * b_low + a_low * b_high + a_low * b_low
end

local exact = {}
do
    local pool, used = {}, 0

    local function zero()
        used = used + 1
        local sum = slot(pool, used)
        sum.count = 0
        return sum
    end

    local function add(sum, value)
        if value == 0 then return sum end
        local kept = 0
        for i = 1, sum.count do
            local total, lost = two_sum(value, sum[i])
            if lost ~= 0 then kept = kept + 1; sum[kept] = lost end
            value = total
        end
        if value ~= 0 then kept = kept + 1; sum[kept] = value end
        sum.count = kept
        return sum
    end

    local function add_all(sum, factor, terms)
        for i = 1, terms.count do add(sum, factor * terms[i]) end
        return sum
    end

    function exact.begin() used = 0 end
    function exact.sum(a, b, c) return add(add(add(zero(), a), b or 0), c or 0) end
    function exact.plus(a, b) return add_all(add_all(zero(), 1, a), 1, b) end
    function exact.minus(a, b) return exact.plus(a, add_all(zero(), -1, b)) end
    function exact.square(a) return exact.times(a, a) end
    function exact.sign(sum) return sum.count == 0 and 0 or sum[sum.count] > 0 and 1 or -1 end

    function exact.times(a, b)
        local product = zero()
        for i = 1, a.count do
            for j = 1, b.count do
                local near, lost = two_product(a[i], b[j])
                add(add(product, lost), near)
            end
        end
        return product
    end

    function exact.rounded(sum)
        local total = 0.0
        for i = 1, sum.count do total = total + sum[i] end
        return total
    end

    --- (a - b)(c - d)
    function exact.product(a, b, c, d) return exact.times(exact.sum(a, -b), exact.sum(c, -d)) end

    --- (b - a) x (d - c)
    function exact.cross(ax, ay, bx, by, cx, cy, dx, dy)
        return exact.minus(exact.product(bx, ax, dy, cy), exact.product(by, ay, dx, cx))
    end

    --- (b - a) . (c - a)
    function exact.dot(ax, ay, bx, by, cx, cy)
        return exact.plus(exact.product(bx, ax, cx, ax), exact.product(by, ay, cy, ay))
    end
end

-- Predicates: in doubles where rounding can't matter, and otherwise exactly. A reach is two radii, not yet added.

local EPSILON = 2 ^ -52
local TRUSTED_SHARE = 1e-5 -- A result above this share of its terms has the right sign and ten good digits.

local function orientation(ax, ay, bx, by, cx, cy)
    local left, right = (bx - ax) * (cy - ay), (by - ay) * (cx - ax)
    if abs(left - right) >= 4 * EPSILON * (abs(left) + abs(right)) then
        return left > right and 1 or left < right and -1 or 0
    end
    exact.begin()
    return exact.sign(exact.cross(ax, ay, bx, by, ax, ay, cx, cy))
end

--- The squared distance less the squared reach.
local function excess(radius, more, ax, ay, bx, by)
    local x, y = bx - ax, by - ay
    local apart, limit = x * x + y * y, (radius + more) * (radius + more)
    if abs(apart - limit) > TRUSTED_SHARE * (apart + limit) then return apart - limit end
    exact.begin()
    return exact.rounded(exact.minus(exact.dot(ax, ay, bx, by, bx, by), exact.square(exact.sum(radius, more))))
end

local function projection(ax, ay, bx, by, px, py)
    local x, y = (bx - ax) * (px - ax), (by - ay) * (py - ay)
    if abs(x + y) >= TRUSTED_SHARE * (abs(x) + abs(y)) then return x + y end
    exact.begin()
    return exact.rounded(exact.dot(ax, ay, bx, by, px, py))
end

--- Negative if the line through a and b stays out of reach of p.
local function discriminant(radius, more, ax, ay, bx, by, px, py)
    local x, y = bx - ax, by - ay
    local left, right = x * (py - ay), y * (px - ax)
    local limit, terms = (radius + more) * (radius + more) * (x * x + y * y), abs(left) + abs(right)
    local result = limit - (left - right) * (left - right)
    if abs(result) > TRUSTED_SHARE * (limit + terms * terms) then return result end
    exact.begin()
    local exact_limit = exact.times(exact.square(exact.sum(radius, more)), exact.dot(ax, ay, bx, by, bx, by))
    return exact.rounded(exact.minus(exact_limit, exact.square(exact.cross(ax, ay, bx, by, ax, ay, px, py))))
end

local function is_near_edge(radius, ax, ay, bx, by, px, py)
    if projection(ax, ay, bx, by, px, py) <= 0 then return excess(radius, 0, ax, ay, px, py) <= 0 end
    if projection(bx, by, ax, ay, px, py) <= 0 then return excess(radius, 0, bx, by, px, py) <= 0 end
    return discriminant(radius, 0, ax, ay, bx, by, px, py) >= 0
end

-- Shapes. A polygon's `points` are x, y, x, y..., ring after ring, each ending on its first point again. A large one
-- has a `tree` of boxes around runs of edges. A run's `first` and `last` are the indices of the points at its ends.

local function meets(box, min_x, min_y, max_x, max_y)
    return max(box.min_x - max_x, min_x - box.max_x, box.min_y - max_y, min_y - box.max_y) <= 0
end

local function squared_distance_to_box(box, x, y)
    local dx, dy = max(box.min_x - x, x - box.max_x, 0.0), max(box.min_y - y, y - box.max_y, 0.0)
    return dx * dx + dy * dy
end

local function squared_distance_to_edge(ax, ay, bx, by, px, py)
    local dx, dy, x, y = bx - ax, by - ay, px - ax, py - ay
    local share = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-300), 0.0), 1.0)
    x, y = x - share * dx, y - share * dy
    return x * x + y * y
end

local edges_for
do
    local edges = {}

    local function put(at, points, from, to)
        edges[at], edges[at + 1] = points[from], points[from + 1]
        edges[at + 2], edges[at + 3] = points[to], points[to + 1]
        return at + 4
    end

    local function gather(node, points, at, min_x, min_y, max_x, max_y)
        if not meets(node, min_x, min_y, max_x, max_y) then
            return node.first and put(at, points, node.first, node.last) or at
        elseif node.one then
            at = gather(node.one, points, at, min_x, min_y, max_x, max_y)
            return gather(node.other, points, at, min_x, min_y, max_x, max_y)
        end
        for i = node.first, node.last - 2, 2 do at = put(at, points, i, i + 2) end
        return at
    end

    --- The edges of a polygon that is the same within an area: a run that lies outside it is cut short to one edge.
    -- Gives a list of coordinates, the index of the last edge, and the stride. An edge is four numbers from its index.
    function edges_for(shape, min_x, min_y, max_x, max_y)
        if not shape.tree then return shape.points, shape.last - 2, 2 end
        return edges, gather(shape.tree, shape.points, 1, min_x, min_y, max_x, max_y) - 4, 4
    end
end

--- Counts the edges that a ray to the right passes.
local function rings_contain(shape, x, y)
    local edges, last, stride = edges_for(shape, x, y, x, y)
    local inside = false
    for i = 1, last, stride do
        local ax, ay, bx, by = edges[i], edges[i + 1], edges[i + 2], edges[i + 3]
        if max(min(ay, by) - y, y - max(ay, by), x - max(ax, bx)) <= 0 then
            local is_ahead = min(ax, bx) > x
            local side = is_ahead and by - ay or orientation(ax, ay, bx, by, x, y)
            if side == 0 and not is_ahead then return true end
            if (ay > y) ~= (by > y) and (side > 0) == (by > ay) then inside = not inside end
        end
    end
    return inside
end

local function contains(shape, x, y)
    if not meets(shape, x, y, x, y) then return false end
    local doubt = shape.convex_doubt
    if doubt then
        -- The least of the sides, in a loop with no branch to guess.
        local points, least = shape.points, huge
        for i = 1, shape.last - 2, 2 do
            local ax, ay = points[i], points[i + 1]
            least = min(least, (points[i + 2] - ax) * (y - ay) - (points[i + 3] - ay) * (x - ax))
        end
        if abs(least) > doubt then return least > 0 end
    elseif shape.radius then
        return excess(shape.radius, 0, x, y, shape.x, shape.y) <= 0
    end
    return rings_contain(shape, x, y)
end

--- The squared distance to the nearest edge and its index, unless none beats `best`. Of equals, the first wins.
local function nearest_edge(node, points, x, y, best, index)
    local one, other = node.one, node.other
    if not one then
        for i = node.first, node.last - 2, 2 do
            local apart = squared_distance_to_edge(points[i], points[i + 1], points[i + 2], points[i + 3], x, y)
            if apart < best or (apart == best and i < index) then best, index = apart, i end
        end
        return best, index
    end
    local to_one, to_other = squared_distance_to_box(one, x, y), squared_distance_to_box(other, x, y)
    if to_other < to_one then one, other, to_one, to_other = other, one, to_other, to_one end
    if to_one <= best then best, index = nearest_edge(one, points, x, y, best, index) end
    if to_other <= best then best, index = nearest_edge(other, points, x, y, best, index) end
    return best, index
end

--- Rounded. It may give `enough` for anything more.
local function distance_to_outline(shape, x, y, enough)
    local points = shape.points
    if not points then return abs(sqrt((x - shape.x) ^ 2 + (y - shape.y) ^ 2) - shape.radius) end
    if shape.tree then return sqrt((nearest_edge(shape.tree, points, x, y, enough * enough, 0))) end
    local least = huge
    for i = 1, shape.last - 2, 2 do
        least = min(least, squared_distance_to_edge(points[i], points[i + 1], points[i + 2], points[i + 3], x, y))
    end
    return sqrt(least)
end

local function nearest_point(shape, x, y)
    local points = shape.points
    if not points then
        local dx, dy = x - shape.x, y - shape.y
        local apart = sqrt(dx * dx + dy * dy)
        if apart == 0 then return shape.x + shape.radius, shape.y end
        return shape.x + dx / apart * shape.radius, shape.y + dy / apart * shape.radius
    end
    local _, i = nearest_edge(shape.tree or shape, points, x, y, huge, 1)
    local ax, ay, dx, dy = points[i], points[i + 1], points[i + 2] - points[i], points[i + 3] - points[i + 1]
    local along, length = (x - ax) * dx + (y - ay) * dy, dx * dx + dy * dy
    if along <= 0 then return ax, ay end
    if along >= length then return points[i + 2], points[i + 3] end
    return ax + dx * (along / length), ay + dy * (along / length)
end

local function rings_of(zone)
    local rings = { zone.outline or assert(#zone.parts == 1 and zone.parts[1].points) }
    for i, hole in ipairs(zone.holes or NONE) do rings[i + 1] = assert(hole.points) end
    return rings
end

local make_shape
do
    local MOST_PLAIN_EDGES, MOST_RUN_EDGES = 24, 8

    local function float(value) return assert(type(value) == "number" and value) * 1.0 end

    local function join(one, other, first, last)
        return {
            one = one, other = other, first = first, last = last,
            min_x = min(one.min_x, other.min_x), min_y = min(one.min_y, other.min_y),
            max_x = max(one.max_x, other.max_x), max_y = max(one.max_y, other.max_y),
        }
    end

    local function tree_of_run(points, first, last)
        if last - first > 2 * MOST_RUN_EDGES then
            local middle = first + 2 * floor((last - first) / 4)
            return join(tree_of_run(points, first, middle), tree_of_run(points, middle, last), first, last)
        end
        local run = { first = first, last = last, min_x = huge, min_y = huge, max_x = -huge, max_y = -huge }
        for i = first, last, 2 do
            run.min_x, run.max_x = min(run.min_x, points[i]), max(run.max_x, points[i])
            run.min_y, run.max_y = min(run.min_y, points[i + 1]), max(run.max_y, points[i + 1])
        end
        return run
    end

    --- Halves them by count, along x and y in turn.
    local function tree_of_rings(rings, key)
        if #rings == 1 then return rings[1] end
        table.sort(rings, function(a, b) return a[key] < b[key] end)
        local low, high, next_key = {}, {}, key == "min_x" and "min_y" or "min_x"
        for i, ring in ipairs(rings) do table.insert(i <= #rings / 2 and low or high, ring) end
        return join(tree_of_rings(low, next_key), tree_of_rings(high, next_key))
    end

    local function add_ring(points, ring)
        local count = #points
        for i = 1, max(#ring, 3) do
            points[count + 2 * i - 1] = float(ring[i].x)
            points[count + 2 * i] = float(ring[i].y)
        end
        points[#points + 1] = points[count + 1]
        points[#points + 1] = points[count + 2]
        return count + 1, #points - 1
    end

    --- Raises an error if anything is missing.
    function make_shape(zone, number)
        local box = zone.bounds
        local shape = {
            zone = zone, number = number, is_enabled = true, found_in = 0, points = false, first = 1, last = 0,
            min_x = float(box.minX), min_y = float(box.minY), max_x = float(box.maxX), max_y = float(box.maxY),
            convex_doubt = false, tree = false,
        }
        if zone.shape == "circle" then
            shape.x, shape.y, shape.radius = float(zone.center.x), float(zone.center.y), float(zone.radius)
            return shape
        end
        local points, rings = {}, rings_of(zone)
        shape.points = points
        if #rings > 1 or #rings[1] > MOST_PLAIN_EDGES then
            for i, ring in ipairs(rings) do rings[i] = tree_of_run(points, add_ring(points, ring)) end
            shape.tree = tree_of_rings(rings, "min_x")
            return shape
        end
        shape.first, shape.last = add_ring(points, rings[1])
        -- A lone part is convex.
        if not zone.outline and orientation(points[1], points[2], points[3], points[4], points[5], points[6]) > 0 then
            shape.convex_doubt = 16 * EPSILON * (shape.max_x - shape.min_x) * (shape.max_y - shape.min_y)
        end
        return shape
    end
end

-- Sweeps. A contact lists the fractions of a step at which touching begins, ends, begins..., `count` of them.

local set_step, sweep, cross_convex, overlaps
do
    local from_x, from_y, to_x, to_y -- The step.
    local half_x, half_y -- The body is this box, grown by a radius.

    function set_step(size, start_x, start_y, end_x, end_y)
        from_x, from_y, to_x, to_y, half_x, half_y = start_x, start_y, end_x, end_y, size.half_x, size.half_y
    end

    local function clamp(t) return t > 0 and min(t, 1.0) or 0.0 end

    -- A place on the step is where a box of `reach_x` + `more_x` and so on meets the line from a to b, or is an end.

    local START, END = { t = 0.0 }, { t = 1.0 }
    local places, place_count = {}, 0

    --- How far a box at x, y is from reaching the positive side of a line, times that line's length.
    local function exact_lack(ax, ay, bx, by, x, y, reach_x, more_x, reach_y, more_y)
        return exact.minus(exact.cross(ax, ay, x, y, ax, ay, bx, by), exact.plus(
            exact.product(reach_x, -more_x, max(ay, by), min(ay, by)),
            exact.product(reach_y, -more_y, max(ax, bx), min(ax, bx))))
    end

    local function exact_fraction(place)
        if not place.ax then return exact.sum(place.t), exact.sum(1.0) end
        local ax, ay, bx, by = place.ax, place.ay, place.bx, place.by
        return exact_lack(ax, ay, bx, by, from_x, from_y, place.reach_x, place.more_x, place.reach_y, place.more_y),
            exact.cross(ax, ay, bx, by, from_x, from_y, to_x, to_y)
    end

    --- Takes (a - b)(c - d) from a number of two doubles, and adds its size to `terms`.
    local function less_product(high, low, terms, a, b, c, d)
        local x, x_lost = two_sum(a, -b)
        local y, y_lost = two_sum(c, -d)
        local near, near_lost = two_product(x, y)
        local total, lost = two_sum(high, -near)
        return total, low + lost - (near_lost + x * y_lost + x_lost * y), terms + abs(near)
    end

    --- The nearest double. Twice the usual digits nearly always settle it.
    local function fraction_at(place)
        local ax, ay, bx, by = place.ax, place.ay, place.bx, place.by
        local top, top_low, top_terms = less_product(0.0, 0.0, 0.0, from_x, ax, ay, by)
        top, top_low, top_terms = less_product(top, top_low, top_terms, from_y, ay, bx, ax)
        if place.reach_x + place.more_x + place.reach_y + place.more_y > 0 then
            top, top_low, top_terms =
                less_product(top, top_low, top_terms, place.reach_x, -place.more_x, max(ay, by), min(ay, by))
            top, top_low, top_terms =
                less_product(top, top_low, top_terms, place.reach_y, -place.more_y, max(ax, bx), min(ax, bx))
        end
        local under, under_low, under_terms = less_product(0.0, 0.0, 0.0, ax, bx, to_y, from_y)
        under, under_low, under_terms = less_product(under, under_low, under_terms, by, ay, to_x, from_x)
        under, under_low = two_sum(under, under_low)
        local guess = (top + top_low) / under
        local near, lost = two_product(guess, under)
        local rest = (top - near - lost + top_low - guess * under_low) / under
        local doubt = 1e-28 * (top_terms + abs(guess) * under_terms) / abs(under)
        if guess + (rest - doubt) == guess + (rest + doubt) then return guess + rest end
        exact.begin()
        local dividend, divisor = exact_fraction(place)
        guess = exact.rounded(dividend) / exact.rounded(divisor)
        local remainder = exact.minus(dividend, exact.times(exact.sum(guess), divisor))
        return guess + exact.rounded(remainder) / exact.rounded(divisor)
    end

    local function new_place(ax, ay, bx, by, reach_x, more_x, reach_y, more_y)
        place_count = place_count + 1
        local place = slot(places, place_count)
        place.ax, place.ay, place.bx, place.by = ax, ay, bx, by
        place.reach_x, place.more_x, place.reach_y, place.more_y = reach_x, more_x, reach_y, more_y
        place.t = clamp(fraction_at(place))
        return place
    end

    local function is_passed_before(a, b)
        if abs(a.t - b.t) > 2 * EPSILON or not (a.ax or b.ax) then return a.t < b.t end
        exact.begin()
        local a_top, a_under = exact_fraction(a)
        local b_top, b_under = exact_fraction(b)
        local order = exact.sign(exact.minus(exact.times(a_top, b_under), exact.times(b_top, a_under)))
        return order * exact.sign(a_under) * exact.sign(b_under) < 0
    end

    local function append(contact, t)
        contact.count = contact.count + 1
        contact[contact.count] = t
    end

    --- Follows whether the zone lies just left and just right of the line, so corners need no special case.
    local function sweep_point(contact, edges, last, stride)
        local left, right = false, false
        for i = 1, last, stride do
            local ax, ay, bx, by = edges[i], edges[i + 1], edges[i + 2], edges[i + 3]
            local a_side = orientation(from_x, from_y, to_x, to_y, ax, ay)
            local b_side = orientation(from_x, from_y, to_x, to_y, bx, by)
            if a_side ~= b_side then
                if a_side < b_side then ax, ay, bx, by, a_side, b_side = bx, by, ax, ay, b_side, a_side end
                if orientation(ax, ay, bx, by, from_x, from_y) > 0 then
                    left, right = left ~= (a_side > 0), right ~= (b_side < 0)
                else
                    local end_side = orientation(ax, ay, bx, by, to_x, to_y)
                    if end_side >= 0 then
                        local place = new_place(ax, ay, bx, by, 0.0, 0.0, 0.0, 0.0)
                        place.flips_left, place.flips_right, place.at_end = a_side > 0, b_side < 0, end_side == 0
                    end
                end
            end
        end
        sort_first(places, place_count, is_passed_before)
        contact.at_start = left or right
        if contact.at_start then append(contact, 0.0) end
        local i = 1
        while i <= place_count do
            local place = places[i]
            if not (left or right) then append(contact, place.t) end
            repeat
                left, right, i = left ~= places[i].flips_left, right ~= places[i].flips_right, i + 1
            until i > place_count or is_passed_before(place, places[i])
            if not (left or right or place.at_end) then append(contact, place.t) end
        end
        contact.at_end = contact.count % 2 == 1
        if contact.at_end then append(contact, 1.0) end
    end

    --- The common cases of a point and a convex zone, in a loop with no branch, as LuaJIT compiles every way through
    -- one. Gives whether it settled the step, and then the t of its one crossing, if it has one.
    function cross_convex(shape, stride)
        local points, size = shape.points, shape.max_x - shape.min_x + shape.max_y - shape.min_y
        local doubt = 32 * EPSILON * size * (size + stride + abs(from_x - points[1]) + abs(from_y - points[2]))
        local at_start, at_end, apart, side_count, side = huge, huge, huge, 0.0, 0.0
        for i = 1, shape.last - 2, 2 do
            local ax, ay = points[i], points[i + 1]
            local dx, dy = points[i + 2] - ax, points[i + 3] - ay
            local from, to = dx * (from_y - ay) - dy * (from_x - ax), dx * (to_y - ay) - dy * (to_x - ax)
            local is_beyond = min(max((2 * doubt - min(from, to)) * 1e300, 0.0), 1.0) -- 0 or 1.
            at_start, at_end, apart = min(at_start, from), min(at_end, to), min(apart, max(from, to))
            side_count, side = side_count + is_beyond, side + is_beyond * i
        end
        if max(-apart, min(at_start, at_end)) > doubt then return true, nil end
        if side_count ~= 1 or min(max(at_start, at_end), -min(at_start, at_end)) <= doubt then return false, nil end
        place_count = 0
        return true, new_place(points[side], points[side + 1], points[side + 2], points[side + 3], 0.0, 0.0, 0.0, 0.0).t
    end

    -- What a body touches of one edge or circle is convex, so its stretch spans those of its pieces.

    local span_from, span_to, span_at_start, span_at_end

    local function begin_span() span_from, span_to, span_at_start, span_at_end = 1.0, 0.0, false, false end

    local function widen_span(from, to, at_start, at_end)
        span_from, span_to = min(span_from, from), max(span_to, to)
        span_at_start, span_at_end = span_at_start or at_start, span_at_end or at_end
    end

    --- Takes the `excess` at either end, the `projection` from either end, and the `discriminant`.
    local function span_roots(at_start, at_end, ahead, behind, depth)
        if at_start <= 0 and at_end <= 0 then return widen_span(0.0, 1.0, true, true) end
        if at_start > 0 and at_end > 0 and (ahead <= 0 or behind <= 0 or depth < 0) then return end
        if at_end == 0 and behind <= 0 then return widen_span(1.0, 1.0, false, true) end
        local x, y, root = to_x - from_x, to_y - from_y, sqrt(max(depth, 0.0))
        -- This form of the quadratic formula cancels nothing. Dividing keeps the sign of a zero.
        local far = 1 / ahead < 0 and ahead - root or ahead + root
        local one = far / (x * x + y * y)
        local other = root > 0 and at_start / far or one
        widen_span(at_start <= 0 and 0.0 or clamp(min(one, other)), at_end <= 0 and 1.0 or clamp(max(one, other)),
            at_start <= 0, at_end <= 0)
    end

    local function span_circle(x, y, radius, more)
        span_roots(excess(radius, more, from_x, from_y, x, y), excess(radius, more, to_x, to_y, x, y),
            projection(from_x, from_y, to_x, to_y, x, y), projection(to_x, to_y, from_x, from_y, x, y),
            discriminant(radius, more, from_x, from_y, to_x, to_y, x, y))
    end

    --- Of one corner of the body with a circle.
    local function span_corner(circle, radius, corner_x, corner_y)
        if span_at_start and span_at_end then return end
        local x, y = circle.x - corner_x, circle.y - corner_y
        local far = (circle.radius + radius) * 1.001 + 1e-12 * (abs(x) + abs(y) + abs(from_x) + abs(from_y))
        if squared_distance_to_edge(from_x, from_y, to_x, to_y, x, y) > far * far then return end
        exact.begin()
        local sum, plus, minus, times, square = exact.sum, exact.plus, exact.minus, exact.times, exact.square
        local start_x, start_y = sum(from_x, -circle.x, corner_x), sum(from_y, -circle.y, corner_y)
        local end_x, end_y = sum(to_x, -circle.x, corner_x), sum(to_y, -circle.y, corner_y)
        local dx, dy, limit = sum(to_x, -from_x), sum(to_y, -from_y), square(sum(circle.radius, radius))
        local aside = minus(times(dx, start_y), times(dy, start_x))
        span_roots(exact.rounded(minus(plus(square(start_x), square(start_y)), limit)),
            exact.rounded(minus(plus(square(end_x), square(end_y)), limit)),
            -exact.rounded(plus(times(dx, start_x), times(dy, start_y))),
            exact.rounded(plus(times(dx, end_x), times(dy, end_y))),
            exact.rounded(minus(times(limit, plus(square(dx), square(dy))), square(aside))))
    end

    --- Of the body's centre with all that is within `radius` of an edge.
    local function span_round_edge(ax, ay, bx, by, radius)
        if span_at_start and span_at_end then return end
        -- Two zones that share the edge then round alike.
        if bx < ax or (bx == ax and by < ay) then ax, ay, bx, by = bx, by, ax, ay end
        if is_near_edge(radius, ax, ay, bx, by, from_x, from_y) then widen_span(0.0, 0.0, true, false) end
        if is_near_edge(radius, ax, ay, bx, by, to_x, to_y) then widen_span(1.0, 1.0, false, true) end
        if (span_at_start and span_at_end) or (from_x == to_x and from_y == to_y) then return end
        span_circle(ax, ay, radius, 0.0)
        span_circle(bx, by, radius, 0.0)
        if span_from > span_to and (
            orientation(ax, ay, bx, by, from_x, from_y) == orientation(ax, ay, bx, by, to_x, to_y)
            or orientation(from_x, from_y, to_x, to_y, ax, ay) == orientation(from_x, from_y, to_x, to_y, bx, by)) then
            return
        end
        local length = sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
        local along_x, along_y = (bx - ax) / length, (by - ay) / length
        local x, y, dx, dy = from_x - ax, from_y - ay, to_x - from_x, to_y - from_y
        for side = -1, 1, 2 do
            local t = (side * radius - (along_x * y - along_y * x)) / (along_x * dy - along_y * dx)
            local foot = along_x * (x + dx * t) + along_y * (y + dy * t)
            if t > 0 and t < 1 and foot >= 0 and foot <= length then widen_span(t, t, false, false) end
        end
    end

    local function is_within_limit(ax, ay, bx, by, x, y, more_x, more_y)
        local left, right = (bx - ax) * (y - ay), (by - ay) * (x - ax)
        local reach = (half_x + more_x) * abs(by - ay) + (half_y + more_y) * abs(bx - ax)
        local room = left - right + reach
        if abs(room) > 8 * EPSILON * (abs(left) + abs(right) + reach) then return room > 0 end
        exact.begin()
        return exact.sign(exact_lack(ax, ay, bx, by, x, y, half_x, more_x, half_y, more_y)) <= 0
    end

    --- Narrows a touch to where the box reaches the positive side of a line. False if it never does.
    local function limit_touch(touch, ax, ay, bx, by, more_x, more_y)
        local at_start = is_within_limit(ax, ay, bx, by, from_x, from_y, more_x, more_y)
        local at_end = is_within_limit(ax, ay, bx, by, to_x, to_y, more_x, more_y)
        if at_start == at_end then return at_start end
        local place = new_place(ax, ay, bx, by, half_x, more_x, half_y, more_y)
        if at_end then
            touch.at_start = false
            if is_passed_before(touch.from, place) then touch.from = place end
        else
            touch.at_end = false
            if is_passed_before(place, touch.to) then touch.to = place end
        end
        return true
    end

    --- Whether the box touches an edge, and where. The separating axes are x, y and both ways across the edge.
    local function touch_edge(touch, ax, ay, bx, by, more_x, more_y)
        local min_x, min_y, max_x, max_y = min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)
        touch.from, touch.to, touch.at_start, touch.at_end = START, END, true, true
        return limit_touch(touch, 0.0, min_y, 1.0, min_y, more_x, more_y)
            and limit_touch(touch, 1.0, max_y, 0.0, max_y, more_x, more_y)
            and limit_touch(touch, min_x, 1.0, min_x, 0.0, more_x, more_y)
            and limit_touch(touch, max_x, 0.0, max_x, 1.0, more_x, more_y)
            and (ax == bx or ay == by or (limit_touch(touch, ax, ay, bx, by, more_x, more_y)
                and limit_touch(touch, bx, by, ax, ay, more_x, more_y)))
            and not is_passed_before(touch.to, touch.from)
    end

    local touches = {}

    local function span_box(ax, ay, bx, by, more_x, more_y)
        local touch = slot(touches, 1)
        if touch_edge(touch, ax, ay, bx, by, more_x, more_y) then
            widen_span(touch.from.t, max(touch.from.t, touch.to.t), touch.at_start, touch.at_end)
        end
    end

    local function span_body_and_circle(circle, radius)
        local x, y = circle.x, circle.y
        begin_span()
        if half_x + half_y == 0 then return span_circle(x, y, circle.radius, radius) end
        span_box(x, y, x, y, circle.radius + radius, 0.0)
        span_box(x, y, x, y, 0.0, circle.radius + radius)
        for side = -1, half_x > 0 and 1 or -1, 2 do
            span_corner(circle, radius, side * half_x, half_y)
            span_corner(circle, radius, side * half_x, -half_y)
        end
    end

    local function span_body_and_edge(ax, ay, bx, by, radius)
        begin_span()
        if half_x + half_y == 0 then return span_round_edge(ax, ay, bx, by, radius) end
        span_box(ax, ay, bx, by, radius, 0.0)
        if radius == 0 then return end
        span_box(ax, ay, bx, by, 0.0, radius)
        for side = -1, half_x > 0 and 1 or -1, 2 do
            span_round_edge(ax + side * half_x, ay + half_y, bx + side * half_x, by + half_y, radius)
            span_round_edge(ax + side * half_x, ay - half_y, bx + side * half_x, by - half_y, radius)
        end
    end

    --- Keeps the stretches in the order of their starts.
    local function take_span(contact)
        if span_from > span_to then return end
        append(contact, span_from)
        append(contact, span_to)
        local at = contact.count - 1
        while at > 1 and contact[at - 2] > span_from do
            contact[at], contact[at + 1], at = contact[at - 2], contact[at - 1], at - 2
        end
        contact[at], contact[at + 1] = span_from, span_to
        contact.at_start, contact.at_end = contact.at_start or span_at_start, contact.at_end or span_at_end
    end

    local function join_stretches(contact)
        local kept = 0
        for i = 1, contact.count, 2 do
            -- So that rounding opens no gap where a circle leaves one edge just as it meets another.
            if kept > 0 and contact[i] <= contact[kept] + 1e-12 then
                contact[kept] = max(contact[kept], contact[i + 1])
            else
                contact[kept + 1], contact[kept + 2], kept = contact[i], contact[i + 1], kept + 2
            end
        end
        contact.count = kept
    end

    local area = {} -- What the body sweeps, and a little more, as rounding must shut out no edge.

    local function edges_in_reach(shape, radius)
        local room = radius
            + 1e-13 * (max(abs(from_x), abs(from_y), abs(to_x), abs(to_y)) + half_x + half_y + radius)
        area.min_x, area.max_x = min(from_x, to_x) - half_x - room, max(from_x, to_x) + half_x + room
        area.min_y, area.max_y = min(from_y, to_y) - half_y - room, max(from_y, to_y) + half_y + room
        return edges_for(shape, area.min_x, area.min_y, area.max_x, area.max_y)
    end

    local function is_in_reach(ax, ay, bx, by)
        return meets(area, min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))
    end

    local function is_touched_before(a, b) return is_passed_before(a.from, b.from) end

    local of_centre = {}

    local function is_bridged(from, to)
        for i = 1, of_centre.count, 2 do
            if of_centre[i] <= from and of_centre[i + 1] >= to then return true end
        end
        return false
    end

    --- From the centre's contact. Between two edges' stretches the box is wholly inside or wholly outside.
    local function widen_to_box(contact, edges, last_edge, stride)
        local count = 0
        for i = 1, last_edge, stride do
            local ax, ay, bx, by = edges[i], edges[i + 1], edges[i + 2], edges[i + 3]
            if is_in_reach(ax, ay, bx, by) and touch_edge(slot(touches, count + 1), ax, ay, bx, by, 0.0, 0.0) then
                count = count + 1
            end
        end
        if count == 0 then return end
        sort_first(touches, count, is_touched_before)
        for i = 1, contact.count do of_centre[i] = contact[i] end
        of_centre.count, contact.count = contact.count, 0
        append(contact, contact.at_start and 0.0 or touches[1].from.t)
        local last, at_end = touches[1].to, contact.at_end
        for i = 1, count do
            local touch = touches[i]
            if is_passed_before(last, touch.from) and not is_bridged(last.t, touch.from.t) then
                append(contact, max(contact[contact.count], last.t))
                append(contact, max(contact[contact.count], touch.from.t))
            end
            if is_passed_before(last, touch.to) then last = touch.to end
            at_end = at_end or touch.at_end
        end
        append(contact, contact.at_end and 1.0 or max(contact[contact.count], last.t))
        contact.at_end = at_end
    end

    --- Fills `contact`, for a step that has a length.
    function sweep(contact, shape, radius)
        contact.count, contact.at_start, contact.at_end, place_count = 0, false, false, 0
        if shape.radius then
            span_body_and_circle(shape, radius)
            return take_span(contact)
        end
        local edges, last, stride = edges_in_reach(shape, radius)
        sweep_point(contact, edges, last, stride)
        if radius > 0 then
            for i = 1, last, stride do
                local ax, ay, bx, by = edges[i], edges[i + 1], edges[i + 2], edges[i + 3]
                if is_in_reach(ax, ay, bx, by) then
                    span_body_and_edge(ax, ay, bx, by, radius)
                    take_span(contact)
                end
            end
            join_stretches(contact)
        elseif half_x + half_y > 0 then
            widen_to_box(contact, edges, last, stride)
        end
    end

    function overlaps(shape, size, radius, x, y)
        if contains(shape, x, y) then return true end
        if size.half_x + size.half_y + radius == 0 then return false end
        set_step(size, x, y, x, y)
        if shape.radius then
            span_body_and_circle(shape, radius)
            return span_at_start
        end
        local edges, last, stride = edges_in_reach(shape, radius)
        for i = 1, last, stride do
            local ax, ay, bx, by = edges[i], edges[i + 1], edges[i + 2], edges[i + 3]
            if is_in_reach(ax, ay, bx, by) then
                span_body_and_edge(ax, ay, bx, by, radius)
                if span_at_start then return true end
            end
        end
        return false
    end
end

-- A grid of shapes. One list has the `entries` of cell after cell, in zone order, and `starts` says where each cell's
-- begin. An entry is a box's four numbers and its shape, so a miss touches no other memory. A crowded cell has a
-- `finer` grid instead, so no outlier can spoil it. The cells at the rim reach out for ever.

local ENTRY_SIZE = 5

local make_grid, cell_at, shapes_near
do
    local CELLS_PER_SHAPE, MOST_ENTRIES_PER_SHAPE, CROWD, MOST_DEPTH = 2, 16, 24, 4

    local function column_at(grid, x) return floor(min(max((x - grid.x) * grid.x_scale, 0), grid.columns - 1)) end
    local function row_at(grid, y) return floor(min(max((y - grid.y) * grid.y_scale, 0), grid.rows - 1)) end

    local function count_entries(grid, shapes)
        local count = 0
        for _, shape in ipairs(shapes) do
            count = count + (column_at(grid, shape.max_x) - column_at(grid, shape.min_x) + 1)
                * (row_at(grid, shape.max_y) - row_at(grid, shape.min_y) + 1)
        end
        return count
    end

    --- An empty grid over the shapes of `focus`, coarse enough for all `shapes`.
    local function lay_out(shapes, focus)
        local min_x, min_y, max_x, max_y = huge, huge, -huge, -huge
        for _, shape in ipairs(focus) do
            min_x, min_y = min(min_x, shape.min_x), min(min_y, shape.min_y)
            max_x, max_y = max(max_x, shape.max_x), max(max_y, shape.max_y)
        end
        local width, height = max_x - min_x, max_y - min_y
        local grid = { x = 0.0, y = 0.0, x_scale = 0.0, y_scale = 0.0, columns = 1, rows = 1, cell_size = huge }
        if not (min(width, height) > 1e-100 and max(width, height) < 1e100) then return grid end
        local wanted = CELLS_PER_SHAPE * #focus
        local size = max(sqrt(width * height / wanted), width / wanted, height / wanted)
        repeat
            grid.columns, grid.rows = math.ceil(width / size), math.ceil(height / size)
            grid.x, grid.y, grid.x_scale, grid.y_scale = min_x, min_y, grid.columns / width, grid.rows / height
            grid.cell_size, size = size, size * 1.5
        until count_entries(grid, shapes) <= MOST_ENTRIES_PER_SHAPE * #shapes
        return grid
    end

    function make_grid(shapes, focus, depth)
        local grid, cells = lay_out(shapes, focus), {}
        for i = 1, grid.columns * grid.rows do cells[i] = NONE end
        for _, shape in ipairs(shapes) do
            for row = row_at(grid, shape.min_y), row_at(grid, shape.max_y) do
                local start = row * grid.columns + 1
                for i = start + column_at(grid, shape.min_x), start + column_at(grid, shape.max_x) do
                    local cell = cells[i]
                    if cell == NONE then cells[i] = { shape } else cell[#cell + 1] = shape end
                end
            end
        end
        local entries, starts, at = {}, {}, 1
        for i, cell in ipairs(cells) do
            if #cell > CROWD and depth < MOST_DEPTH and #cells > 1 then
                local small = {}
                for _, shape in ipairs(cell) do
                    local size = max(shape.max_x - shape.min_x, shape.max_y - shape.min_y)
                    if size < grid.cell_size / 2 then small[#small + 1] = shape end
                end
                if #small > CROWD then
                    slot(grid, "finer")[i] = make_grid(cell, small, depth + 1)
                    cell = NONE
                end
            end
            starts[i] = at
            for _, shape in ipairs(cell) do
                entries[at], entries[at + 1] = shape.min_x, shape.min_y
                entries[at + 2], entries[at + 3], entries[at + 4] = shape.max_x, shape.max_y, shape
                at = at + ENTRY_SIZE
            end
        end
        starts[#cells + 1] = at
        grid.entries, grid.starts = entries, starts
        return grid
    end

    --- The finest grid there, and the number of its cell.
    function cell_at(grid, x, y)
        local cell = row_at(grid, y) * grid.columns + column_at(grid, x) + 1
        if grid.finer and grid.finer[cell] then return cell_at(grid.finer[cell], x, y) end
        return grid, cell
    end

    local function search(grid, found, count, min_x, min_y, max_x, max_y)
        local entries, starts, finer = grid.entries, grid.starts, grid.finer
        local left, right = column_at(grid, min_x) + 1, column_at(grid, max_x) + 1
        for row = row_at(grid, min_y), row_at(grid, max_y) do
            local first, last = row * grid.columns + left, row * grid.columns + right
            -- Each counts unless it leaves a gap. A branch here would fill LuaJIT's room for machine code.
            for i = starts[first], starts[last + 1] - 1, ENTRY_SIZE do
                local gap =
                    max(entries[i] - max_x, entries[i + 1] - max_y, min_x - entries[i + 2], min_y - entries[i + 3])
                found[count + 1] = entries[i + 4]
                count = count + floor(max(min(1 - gap * 1e300, 1), 0))
            end
            for cell = first, finer and last or 0 do
                if finer[cell] then count = search(finer[cell], found, count, min_x, min_y, max_x, max_y) end
            end
        end
        return count
    end

    local searches = 0.0

    --- Puts the shapes whose box meets an area at the start of `found`, in no order, and counts them.
    function shapes_near(grid, found, min_x, min_y, max_x, max_y)
        local count = 0
        searches = searches + 1
        -- A shape comes once for each of its cells.
        for i = 1, search(grid, found, 0, min_x, min_y, max_x, max_y) do
            local shape = found[i]
            found[count + 1] = shape
            count = count + floor(min(searches - shape.found_in, 1))
            shape.found_in = searches
        end
        return count
    end
end

-- Arguments.

local function refuse(wanted, value)
    local shown = type(value) == "string" and json_text(value) or type(value) == "number" and tostring(value)
    error(("expected %s, got %s"):format(wanted, shown or type(value)), 0)
end

local function expect(kind, wanted, value)
    if type(value) ~= kind then refuse(wanted, value) end
    return value
end

--- The length of a list in which JSON's nulls may have left gaps, or nil if it is no list.
local function list_length(list)
    if type(list) ~= "table" then return nil end
    local length = 0
    for key in pairs(list) do
        if type(key) ~= "number" then return nil end
        length = max(length, key)
    end
    return length
end

local function is_list_of(kind, list)
    local length = list_length(list)
    for i = 1, length or 0 do
        if type(list[i]) ~= kind then return false end
    end
    return length ~= nil
end

local function check_options(options, known)
    for key in pairs(expect("table", "a table of options", options)) do
        if not known[key] then error("there is no option " .. tostring(key) .. " here", 0) end
    end
end

--- Nil for nowhere.
local function position(x, y)
    if type(x) ~= "number" then refuse("a number for x", x) end
    if type(y) ~= "number" then refuse("a number for y", y) end
    x, y = x + 0.0, y + 0.0
    if not (abs(x) <= 1e30 and abs(y) <= 1e30) then return nil end
    return abs(x) < 1e-30 and 0.0 or x, abs(y) < 1e-30 and 0.0 or y
end

local read_size, notices
do
    local function length_of(options, key)
        local value = options[key]
        if value == nil then return 0.0 end
        if not (is_finite(value) and value >= 0 and value <= 1e9) then refuse("0 to 1e9 for " .. key, value) end
        return value < 1e-30 and 0.0 or value + 0.0
    end

    local function filter_of(options, key)
        local list = options[key]
        if list ~= nil and not is_list_of("string", list) then refuse("a list of texts for " .. key, list) end
        return list ~= nil and #list > 0 and list
    end

    --- Fills `size` with a body's measures and filters.
    function read_size(size, options)
        local radius, width = length_of(options, "radius"), length_of(options, "width")
        local height = length_of(options, "height")
        local is_box = width > 0 and height > 0 and radius == 0
        if not (is_box or (width == 0 and (height == 0 or (radius > 0 and height >= 2 * radius)))) then
            error("a box needs a width and a height, and a capsule a radius and a height of at least twice that", 0)
        end
        size.half_x, size.half_y = width / 2, height > 0 and height / 2 - radius or 0.0
        size.radius, size.exit_radius = radius, radius + length_of(options, "exit_margin")
        size.reach = sqrt(size.half_x ^ 2 + size.half_y ^ 2) + size.exit_radius
        size.layers, size.types = filter_of(options, "layers"), filter_of(options, "types")
        size.tags = filter_of(options, "tags")
        size.has_filter = (size.layers or size.types or size.tags) and true
        return size
    end

    local function has(list, item)
        for i = 1, #list do
            if list[i] == item then return true end
        end
        return false
    end

    function notices(size, zone)
        if not size.has_filter then return true end
        if (size.layers and not has(size.layers, zone.layer)) or (size.types and not has(size.types, zone.type)) then
            return false
        end
        for _, tag in ipairs(size.tags or NONE) do
            if has(zone.tags or NONE, tag) then return true end
        end
        return not size.tags
    end
end

local function is_listed_before(a, b) return a.number < b.number end

--- Flags, and what zones remember. One serves a whole game.
---@class zonesmith.State
local State = {}
State.__index = State

local function sorted_keys(map)
    local keys = {}
    for key in pairs(map) do keys[#keys + 1] = key end
    table.sort(keys)
    return keys
end

---@param flag string
---@return boolean
function State:has(flag) return self._flags[expect("string", "the name of a flag", flag)] == true end

---@param flag string
---@param on? boolean false clears it
function State:set(flag, on)
    expect("string", "the name of a flag", flag)
    self._flags[flag] = on == nil or expect("boolean", "true or false", on) or nil
end

---@return string[] flags those that are set, sorted
function State:flags() return sorted_keys(self._flags) end

---@return string json for `zonesmith.load_state`, or for the loader of any other language
function State:save()
    local function entry(level, id, seconds)
        local clock = type(seconds) == "number" and ', "seconds": ' .. json_number(seconds) or ""
        return '{"level": ' .. json_text(level) .. ', "zone": ' .. json_text(id) .. clock .. "}"
    end
    local function entries(by_level)
        local list = {}
        for _, level in ipairs(sorted_keys(by_level)) do
            local by_id = by_level[level]
            for _, id in ipairs(sorted_keys(by_id)) do list[#list + 1] = entry(level, id, by_id[id]) end
        end
        return table.concat(list, ", ")
    end
    local flags, delayed = self:flags(), {}
    for i, flag in ipairs(flags) do flags[i] = json_text(flag) end
    for i, clock in ipairs(self._delayed) do delayed[i] = entry(clock.level, clock.zone, clock.seconds) end
    local lists = ('"flags": [%s], "spent": [%s], "cooling": [%s], "delayed": [%s]'):format(
        table.concat(flags, ", "), entries(self._spent), entries(self._cooling), table.concat(delayed, ", "))
    return '{"format": "zonesmith-state", "version": 1, ' .. lists .. "}"
end

local function is_active(state, zone)
    local logic = zone.logic
    if not logic then return true end
    for _, flag in ipairs(logic.requires or NONE) do
        if not state._flags[flag] then return false end
    end
    for _, flag in ipairs(logic.unless or NONE) do
        if state._flags[flag] then return false end
    end
    return true
end

local function fire(state, level_name, zone)
    local logic = zone.logic or NONE
    for _, flag in ipairs(logic.clears or NONE) do state._flags[flag] = nil end
    for _, flag in ipairs(logic.sets or NONE) do state._flags[flag] = true end
    if logic.once then
        slot(state._spent, level_name)[zone.id] = true
    elseif (logic.cooldown or 0) > 0 then
        slot(state._cooling, level_name)[zone.id] = logic.cooldown + 0.0
    end
end

--- Whether it fires now.
local function trigger(level, zone, body)
    local state, name, id = level.state, level.name, zone.id
    if (state._spent[name] or NONE)[id] or (state._cooling[name] or NONE)[id] then return false end
    for _, clock in ipairs(state._delayed) do
        if clock.zone == id and clock.level == name then return false end
    end
    local delay = (zone.logic or NONE).delay or 0
    if delay > 0 then
        table.insert(state._delayed, { level = name, zone = id, seconds = delay + 0.0 })
        level._delayed_by[id] = body
        return false
    end
    fire(state, name, zone)
    return true
end

--- Runs the clocks, and gives those of one level's delays that are due, the longest due first.
local function advance(state, seconds, level_name)
    local as_good_as_due = 1e-9 -- Three tenths of a second are over after three frames of a tenth.
    for _, clocks in pairs(state._cooling) do
        for id, left in pairs(clocks) do clocks[id] = left - seconds > as_good_as_due and left - seconds or nil end
    end
    local delayed, kept, due = state._delayed, 0, NONE
    for _, clock in ipairs(delayed) do
        clock.seconds = clock.seconds - seconds
        if clock.seconds <= as_good_as_due and clock.level == level_name then
            due = due == NONE and {} or due
            local at = #due + 1
            while at > 1 and due[at - 1].seconds > clock.seconds do at = at - 1 end
            table.insert(due, at, clock)
        else
            kept = kept + 1
            delayed[kept] = clock
        end
    end
    cut(delayed, kept)
    return due
end

-- Batches: what one call has to tell. A callback's own calls each have theirs.

---@class zonesmith.Event
---@field kind "enter"|"exit"|"fire"
---@field zone zonesmith.Zone
---@field t number the fraction of the move

local take_batch, note, deliver, recycle, new_event
do
    local batches, batch_count = {}, 0
    local spare_events, spare_count = {}, 0

    function take_batch()
        if batch_count == 0 then return { count = 0 } end
        local batch = batches[batch_count]
        batches[batch_count], batch_count, batch.count = false, batch_count - 1, 0
        return batch
    end

    function note(batch, kind, zone, t, body)
        batch.count = batch.count + 1
        local one = slot(batch, batch.count)
        one.kind, one.zone, one.t, one.body = kind, zone, t, body
    end

    --- Empties a list of events, and keeps its tables for later ones.
    function recycle(events)
        for i = #events, 1, -1 do
            if type(events[i]) == "table" then
                spare_count = spare_count + 1
                spare_events[spare_count] = events[i]
            end
            events[i] = nil
        end
        return events
    end

    function new_event(kind, zone, t, may_reuse)
        if not may_reuse or spare_count == 0 then return { kind = kind, zone = zone, t = t } end
        local event = spare_events[spare_count]
        spare_events[spare_count], spare_count = false, spare_count - 1
        event.kind, event.zone, event.t = kind, zone, t
        return event
    end

    local function tell_winners(body)
        for _, watch in ipairs(body._watches) do
            local winner, previous = body:winner(watch.type), watch.winner
            watch.winner = winner
            if winner ~= previous and not (winner and previous and winner.id == previous.id) then
                watch.callback(winner, previous)
            end
        end
    end

    --- Calls back, and gives the events in `into` or a new list. `mover` is the body that moved, if one did.
    function deliver(batch, into, mover)
        if not mover or mover._is_heard then
            for i = 1, batch.count do
                local one = batch[i]
                for _, callback in ipairs(one.body and one.body._callbacks[one.kind] or NONE) do
                    callback(one.zone, one.t)
                end
            end
            if mover then tell_winners(mover) end
        end
        local events = into and recycle(into) or {}
        for i = 1, batch.count do
            local one = batch[i]
            if one.kind ~= "stay" then events[i] = new_event(one.kind, one.zone, one.t, into) end
            one.body = false
        end
        batch_count = batch_count + 1
        batches[batch_count] = batch
        return events
    end
end

--- A moving point, box, circle or capsule. It is in no zone until it first moves.
---@class zonesmith.Body
local Body = {}
Body.__index = Body

local function index_of(list, item)
    for i = 1, #list do
        if list[i] == item then return i end
    end
    return nil
end

local function add_in_order(shapes, shape)
    local at = #shapes + 1
    while at > 1 and shapes[at - 1].number > shape.number do shapes[at], at = shapes[at - 1], at - 1 end
    shapes[at] = shape
end

--- Removes the item at `index`, or adds `item` if there is no index. It keeps no order.
local function toggle(list, index, item)
    local count = #list
    if index then
        list[index] = list[count]
        list[count] = nil
    else
        list[count + 1] = item
    end
end

local function shapes_holding(body)
    sort_first(body._inside, #body._inside, is_listed_before)
    return body._inside
end

local go
do
    local STEPS_AHEAD = 24
    local crossings, crossing_count = {}, 0
    local touching, holding, found = {}, {}, {}

    --- The round keeps a re-entry after its exit when both have one t.
    local function cross(shape, enters, t, round)
        crossing_count = crossing_count + 1
        local one = slot(crossings, crossing_count)
        one.shape, one.enters, one.t, one.round = shape, enters, t, round
    end

    local function is_crossed_before(a, b)
        if a.t ~= b.t then return a.t < b.t end
        if a.round ~= b.round then return a.round < b.round end
        if a.enters ~= b.enters then return a.enters end
        return a.shape.number < b.shape.number
    end

    --- More than rounding can add to a distance near a point.
    local function rounding_room(body, x, y, stride)
        return 1e-12 * (body._level._extent + abs(x) + abs(y) + stride + body._size.reach)
    end

    --- Leaves and enters zones at t 0. No x is nowhere.
    local function place(body, x, y)
        local size, inside = body._size, body._inside
        for i = #inside, 1, -1 do
            local shape = inside[i]
            if not (x and shape.is_enabled and overlaps(shape, size, size.exit_radius, x, y)) then
                cross(shape, false, 0.0, 0)
                toggle(inside, i, shape)
            end
        end
        body._changes_seen, body._home_due, body._due = body._level._changes, -huge, -huge
        if not x then return end
        local reach = size.reach + rounding_room(body, x, y, 0)
        for i = 1, shapes_near(body._level._grid, found, x - reach, y - reach, x + reach, y + reach) do
            local shape = found[i]
            if shape.is_enabled and notices(size, shape.zone) and not index_of(inside, shape)
                and overlaps(shape, size, size.radius, x, y) then
                cross(shape, true, 0.0, 0)
                toggle(inside, nil, shape)
            end
        end
    end

    local function sweep_shape(body, shape)
        local size, index = body._size, index_of(body._inside, shape)
        sweep(touching, shape, size.radius)
        if not index and touching.count == 0 then return end
        local held, has_margin = touching, size.exit_radius > size.radius
        if has_margin then
            held = holding
            sweep(held, shape, size.exit_radius)
        end
        local is_inside, touch, t, round = index ~= nil, 1, 0.0, 0
        for i = 1, held.count, 2 do
            local held_to, is_last = held[i + 1], i + 1 == held.count
            if not has_margin then touch = i end
            if not is_inside and touch < touching.count and (is_last or touching[touch] <= held_to) then
                round = touching[touch] > t and 0 or round + (i > 1 and 1 or 0)
                t, is_inside = max(t, touching[touch]), true
                cross(shape, true, t, round)
            end
            while has_margin and touch < touching.count and touching[touch + 1] <= held_to do touch = touch + 2 end
            if is_inside and not (is_last and held.at_end) then
                round = held_to > t and 0 or round
                t, is_inside = max(t, held_to), false
                cross(shape, false, t, round)
            end
        end
        if is_inside ~= (index ~= nil) then toggle(body._inside, index, shape) end
    end

    local function sweep_neighbour(body, shape, x, y, stride)
        set_step(body._size, body._x, body._y, x, y)
        if body._size.reach > 0 or not shape.convex_doubt then return sweep_shape(body, shape) end
        local is_settled, t = cross_convex(shape, stride)
        if t then
            local index = index_of(body._inside, shape)
            cross(shape, not index, t, 0)
            toggle(body._inside, index, shape)
        elseif not is_settled then
            sweep_shape(body, shape)
        end
    end

    -- A body adds up how far it travels. Each neighbour is due at the travel by which the body might reach its outline,
    -- and the list of neighbours at `_home_due`. Rounded distances only ever spare a sweep that would find nothing.

    local function find_neighbours(body, x, y, stride)
        local size, grid, from_x, from_y = body._size, body._level._grid, body._x, body._y
        local cell_size = cell_at(grid, x, y).cell_size
        local ahead = stride < cell_size and min(STEPS_AHEAD * stride, cell_size) or 0.0
        local room = rounding_room(body, x, y, stride + ahead)
        local reach, neighbours, dues, count = size.reach + room, body._neighbours, body._dues, 0
        local far = ahead + reach
        for i = 1, shapes_near(grid, found,
            min(from_x, x) - far, min(from_y, y) - far, max(from_x, x) + far, max(from_y, y) + far) do
            local shape = found[i]
            if shape.is_enabled and notices(size, shape.zone) then
                count = count + 1
                neighbours[count], dues[count] = shape, sqrt(squared_distance_to_box(shape, from_x, from_y)) - reach
            end
        end
        body._neighbour_count, body._room, body._travel, body._home_due = count, room, stride, stride + ahead
    end

    local function step(body, x, y, stride)
        if body._travel >= body._home_due then find_neighbours(body, x, y, stride) end
        local neighbours, dues, travel, soonest = body._neighbours, body._dues, body._travel, body._home_due
        local reach = body._size.reach + body._room
        local enough = soonest - travel + 2 * (stride + reach)
        for i = 1, body._neighbour_count do
            local due = dues[i]
            if due <= travel then
                local gap = distance_to_outline(neighbours[i], x, y, enough) - reach
                -- The room at both ends may still cover the step.
                if due + gap <= travel then sweep_neighbour(body, neighbours[i], x, y, stride) end
                due = travel + gap
                dues[i] = due
            end
            soonest = min(soonest, due)
        end
        body._due = soonest
    end

    -- A body with logic has the zones `_around` it at each moment of a move, in zone order.

    local spare_arounds = {}

    local function come_around(body, shape, is_arrival)
        local one = table.remove(spare_arounds) or {}
        one.zone, one.number, one.was_active = shape.zone, shape.number, false
        one.is_held = is_arrival and shape.zone.door ~= nil
        add_in_order(body._around, one)
    end

    local function leave_around(body, shape)
        for i, one in ipairs(body._around) do
            if one.number == shape.number then
                spare_arounds[#spare_arounds + 1] = one
                return table.remove(body._around, i)
            end
        end
    end

    --- Triggers the zones around the body that have become active, each at most once.
    local function settle(body, batch, t)
        local level = body._level
        for _, one in ipairs(body._around) do one.is_in_chain = false end
        while true do
            local first
            for _, one in ipairs(body._around) do
                local is_on = is_active(level.state, one.zone)
                if not is_on or one.is_held or one.is_in_chain then
                    one.was_active = is_on
                elseif not one.was_active then
                    first = first or one
                end
            end
            if not first then return end
            first.was_active, first.is_in_chain = true, true
            if trigger(level, first.zone, body) then note(batch, "fire", first.zone, t, body) end
        end
    end

    local function note_with_logic(body, batch, is_arrival)
        if is_arrival then
            for i = 1, crossing_count do leave_around(body, crossings[i].shape) end
        else
            settle(body, batch, 0.0)
        end
        for i = 1, crossing_count do
            local one = crossings[i]
            note(batch, one.enters and "enter" or "exit", one.shape.zone, one.t, body)
            if one.enters then
                come_around(body, one.shape, is_arrival)
                settle(body, batch, one.t)
            else
                leave_around(body, one.shape)
            end
        end
        if is_arrival then settle(body, batch, 0.0) end
    end

    local function note_stays(body, batch)
        for _, shape in ipairs(shapes_holding(body)) do
            local stays = true
            for i = 1, crossing_count do stays = stays and crossings[i].shape ~= shape end
            if stays then note(batch, "stay", shape.zone, 1.0, body) end
        end
    end

    local function publish(body, into, is_arrival)
        local batch = take_batch()
        if body._gone then
            for _, zone in ipairs(body._gone) do note(batch, "exit", zone, 0.0, body) end
            body._gone = false
        end
        sort_first(crossings, crossing_count, is_crossed_before)
        if body._around then
            note_with_logic(body, batch, is_arrival)
        else
            for i = 1, crossing_count do
                local one = crossings[i]
                note(batch, one.enters and "enter" or "exit", one.shape.zone, one.t, body)
            end
        end
        if body._callbacks.stay then note_stays(body, batch) end
        return deliver(batch, into, body)
    end

    function go(body, into, is_teleport, given_x, given_y)
        local x, y = position(given_x, given_y)
        local is_arrival = is_teleport or not x or not body._x
        crossing_count = 0
        if is_arrival then
            place(body, x, y)
        else
            if body._changes_seen ~= body._level._changes then place(body, body._x, body._y) end
            local dx, dy = x - body._x, y - body._y
            local stride = sqrt(dx * dx + dy * dy)
            if stride > 0 then
                body._travel = body._travel + stride + body._room
                if body._travel >= body._due then step(body, x, y, stride) end
            end
        end
        body._x, body._y = x or false, y or false
        if body._log and x then
            table.insert(body._log, json_number(x) .. "," .. json_number(y) .. (is_arrival and ",1\n" or ",0\n"))
        end
        if crossing_count > 1 or body._is_heard or body._around or body._gone then
            return publish(body, into, is_arrival)
        end
        if into and into[1] then recycle(into) end
        if crossing_count == 0 then return into or {} end
        local one = crossings[1]
        local event = new_event(one.enters and "enter" or "exit", one.shape.zone, one.t, into)
        if not into then return { event } end
        into[1] = event
        return into
    end
end

--- Moves in a straight line, so no speed skips a zone.
---@return zonesmith.Event[] events by t, then enters first, then zone order
function Body:move(x, y) return go(self, nil, false, x, y) end

--- Like `move`, but refills a list that you keep, and reuses the events that were in it.
---@return zonesmith.Event[] events
function Body:move_into(events, x, y) return go(self, expect("table", "a list to fill", events), false, x, y) end

---@return zonesmith.Event[] events with none for the zones on the way
function Body:teleport(x, y) return go(self, nil, true, x, y) end

--- Leaves every zone. The next move places it again.
---@return zonesmith.Event[] events
function Body:leave() return go(self, nil, true, huge, huge) end

---@return number? x nil while it is nowhere
---@return number? y
function Body:position() return self._x or nil, self._y or nil end

---@return zonesmith.Zone[] zones those that it is in, in zone order
function Body:zones()
    local zones = {}
    for i, shape in ipairs(shapes_holding(self)) do zones[i] = shape.zone end
    return zones
end

---@return zonesmith.Zone? winner the first active zone of a type that it is in
function Body:winner(zone_type)
    expect("string", "the name of a type", zone_type)
    for _, shape in ipairs(shapes_holding(self)) do
        if shape.zone.type == zone_type and is_active(self._level.state, shape.zone) then return shape.zone end
    end
    return nil
end

---@param kind "enter"|"exit"|"stay"|"fire"
---@param callback fun(zone: zonesmith.Zone, t: number)
function Body:on(kind, callback)
    if kind ~= "enter" and kind ~= "exit" and kind ~= "stay" and kind ~= "fire" then
        refuse('"enter", "exit", "stay" or "fire"', kind)
    end
    expect("function", "a function", callback)
    table.insert(slot(self._callbacks, kind), callback)
    self._is_heard = true
end

---@param zone_type string
---@param callback fun(winner: zonesmith.Zone?, previous: zonesmith.Zone?)
function Body:on_winner(zone_type, callback)
    table.insert(self._watches, {
        type = expect("string", "the name of a type", zone_type), callback = expect("function", "a function", callback),
    })
    self._is_heard = true
end

--- Starts the position log afresh.
function Body:record() self._log = { "x,y,teleport\n" } end

---@return string csv empty before `record`
function Body:log() return table.concat(self._log or NONE) end

--- After a reload: keeps the zones whose ids are still there.
local function rehome(body)
    local function shape_now(zone)
        local shape = body._level._shapes_by_id[zone.id]
        return shape and notices(body._size, shape.zone) and shape
    end
    local inside, around = {}, {}
    for _, old in ipairs(shapes_holding(body)) do
        local shape = shape_now(old.zone)
        if shape and not index_of(inside, shape) then
            inside[#inside + 1] = shape
            for _, one in ipairs(body._around or NONE) do
                if one.zone == old.zone then
                    one.zone, one.number = shape.zone, shape.number
                    add_in_order(around, one)
                end
            end
        else
            body._gone = body._gone or {}
            table.insert(body._gone, old.zone)
        end
    end
    body._inside, body._around, body._neighbours = inside, body._around and around, {}
end

-- Levels.

--- A zone or a marker is the table that the game file has for it.
---@alias zonesmith.Zone table
---@alias zonesmith.Marker table

local read_level
do
    local function is_logic(logic)
        if type(logic) ~= "table" or (logic.once ~= nil and type(logic.once) ~= "boolean") then return false end
        for _, key in ipairs({ "requires", "unless", "sets", "clears" }) do
            if logic[key] ~= nil and not is_list_of("string", logic[key]) then return false end
        end
        for _, key in ipairs({ "delay", "cooldown" }) do
            if logic[key] ~= nil and not (is_finite(logic[key]) and logic[key] >= 0) then return false end
        end
        return true
    end

    local function read_shape(zone, number)
        local is_whole, shape = pcall(make_shape, zone, number)
        if not is_whole then
            error(("zones[%d]: its bounds or its shape are missing or malformed"):format(number - 1), 0)
        elseif zone.logic ~= nil and not (is_logic(zone.logic) and type(zone.id) == "string") then
            error(("zones[%d]: its logic or its id is malformed"):format(number - 1), 0)
        end
        return shape
    end

    local function read_list(file, key)
        if file[key] ~= nil and not is_list_of("table", file[key]) then error('"' .. key .. '" is malformed', 0) end
        return file[key] or {}
    end

    --- Changes `level` only once the whole file has been read.
    function read_level(level, text)
        local file = parse_json(expect("string", "the text of a game file", text))
        if type(file) ~= "table" or file.format ~= "zonesmith-zones" then
            error("not a Zonesmith game file: export the level", 0)
        end
        if file.version ~= 1 then error("this loader reads only format version 1", 0) end
        local shapes, by_id, extent = {}, {}, 0.0
        for number = 1, list_length(file.zones) or error('"zones" is missing or malformed', 0) do
            local shape = read_shape(file.zones[number], number)
            local id = shape.zone.id
            shapes[number], extent = shape, max(extent, -shape.min_x, -shape.min_y, shape.max_x, shape.max_y)
            if id then by_id[id] = by_id[id] or shape end
        end
        local markers, types = read_list(file, "markers"), read_list(file, "types")
        for i, marker in ipairs(markers) do
            if not (is_finite(marker.x) and is_finite(marker.y)) then
                error(("markers[%d]: its position is missing or malformed"):format(i - 1), 0)
            end
        end
        if file.level ~= nil and type(file.level) ~= "string" then error('"level" is malformed', 0) end
        level._grid = make_grid(shapes, shapes, 1)
        level.file, level.zones, level.markers, level.types = file, file.zones, markers, types
        level.name, level.y_axis = level._given_name or file.level or "", file.yAxis or "down"
        level.pixels_per_unit = file.pixelsPerUnit or 1
        level._shapes, level._shapes_by_id, level._extent, level._outlines = shapes, by_id, extent, nil
        level._changes = level._changes + 1
    end
end

---@class zonesmith.Level
---@field zones zonesmith.Zone[] in zone order: higher priority first
---@field markers zonesmith.Marker[]
---@field types table[]
---@field file table the whole game file
---@field name string
---@field state zonesmith.State
---@field y_axis "down"|"up"
---@field pixels_per_unit number
local Level = {}
Level.__index = Level

local zonesmith = {}

--- Goes by the id, so a zone from before a reload will do.
local function shape_of(level, zone)
    local id = type(zone) == "table" and zone.id or zone
    return level._shapes_by_id[id] or refuse("a zone of this level or its id", id)
end

local function query(level, zones, given_x, given_y)
    local x, y = position(given_x, given_y)
    if not x then return cut(zones, 0) end
    local grid, cell = cell_at(level._grid, x, y)
    local entries, count = grid.entries, 0
    for i = grid.starts[cell], grid.starts[cell + 1] - 1, ENTRY_SIZE do
        local shape = entries[i + 4]
        if max(entries[i] - x, entries[i + 1] - y, x - entries[i + 2], y - entries[i + 3]) <= 0
            and contains(shape, x, y) and shape.is_enabled then
            count = count + 1
            zones[count] = shape.zone
        end
    end
    return zones[count + 1] ~= nil and cut(zones, count) or zones
end

---@return zonesmith.Zone[] zones those at a point, boundary included, in zone order
function Level:query(x, y) return query(self, {}, x, y) end

--- Like `query`, but refills a list that you keep.
---@return zonesmith.Zone[] zones
function Level:query_into(zones, x, y) return query(self, expect("table", "a list to fill", zones), x, y) end

do
    local OVERLAP_OPTIONS = { radius = true, width = true, height = true, layers = true, tags = true, types = true }
    local BODY_OPTIONS = setmetatable({ exit_margin = true, logic = true }, { __index = OVERLAP_OPTIONS })
    local overlap_size, found = {}, {}

    --- Like `overlap`, but refills a list that you keep.
    ---@return zonesmith.Zone[] zones
    function Level:overlap_into(zones, given_x, given_y, options)
        expect("table", "a list to fill", zones)
        if options ~= nil then check_options(options, OVERLAP_OPTIONS) end
        local size, count, x, y = read_size(overlap_size, options or NONE), 0, position(given_x, given_y)
        if not x then return cut(zones, 0) end
        local reach = size.reach + 1e-12 * (self._extent + abs(x) + abs(y) + size.reach)
        for i = 1, shapes_near(self._grid, found, x - reach, y - reach, x + reach, y + reach) do
            local shape = found[i]
            if shape.is_enabled and notices(size, shape.zone) and overlaps(shape, size, size.radius, x, y) then
                count = count + 1
                found[count] = shape
            end
        end
        sort_first(found, count, is_listed_before)
        for i = 1, count do zones[i] = found[i].zone end
        return cut(zones, count)
    end

    ---@param options? table radius, width, height, layers, tags and types
    ---@return zonesmith.Zone[] zones those that such a body would be in, in zone order
    function Level:overlap(x, y, options) return self:overlap_into({}, x, y, options) end

    ---@param options? table radius, width, height, exit_margin, layers, tags, types and logic
    ---@return zonesmith.Body
    function Level:create_body(options)
        if options == nil then options = NONE end
        check_options(options, BODY_OPTIONS)
        local size = read_size({}, options)
        for _, key in ipairs({ "layers", "tags", "types" }) do
            local copy = size[key] and {}
            for i, name in ipairs(size[key] or NONE) do copy[i] = name end
            size[key] = copy
        end
        local body = setmetatable({
            _level = self, _size = size, _x = false, _y = false, _inside = {}, _gone = false, _changes_seen = 0,
            _around = options.logic ~= nil and expect("boolean", "true or false for logic", options.logic) and {},
            _neighbours = {}, _dues = {}, _neighbour_count = 0, _travel = 0.0, _room = 0.0, _due = 0.0, _home_due = 0.0,
            _callbacks = {}, _watches = {}, _is_heard = false, _log = false,
        }, Body)
        self._bodies[body] = true
        return body
    end
end

local function update(level, into, seconds)
    if not (is_finite(seconds) and seconds >= 0) then refuse("a number of seconds that is not negative", seconds) end
    local batch = take_batch()
    for _, clock in ipairs(advance(level.state, seconds, level.name)) do
        local zone, body = level:find(clock.zone), level._delayed_by[clock.zone]
        level._delayed_by[clock.zone] = nil
        if zone and is_active(level.state, zone) then
            fire(level.state, level.name, zone)
            note(batch, "fire", zone, 0.0, body)
        end
    end
    return deliver(batch, into)
end

--- Runs delays and cooldowns. Call it once a frame, before moving.
---@return zonesmith.Event[] events
function Level:update(seconds) return update(self, nil, seconds) end

--- Like `update`, but refills a list that you keep, and reuses the events that were in it.
---@return zonesmith.Event[] events
function Level:update_into(events, seconds) return update(self, expect("table", "a list to fill", events), seconds) end

--- Whether the flags let a zone act. It answers for one that a reload has removed, too.
---@param zone zonesmith.Zone|string
---@return boolean
function Level:is_active(zone)
    local is_gone = type(zone) == "table" and zone.bounds and not self._shapes_by_id[zone.id]
    return is_active(self.state, is_gone and zone or shape_of(self, zone).zone)
end

---@param zone zonesmith.Zone|string
---@return boolean
function Level:is_enabled(zone) return shape_of(self, zone).is_enabled end

---@param zone zonesmith.Zone|string
---@param on boolean
function Level:set_enabled(zone, on)
    local shape = shape_of(self, zone)
    if shape.is_enabled ~= expect("boolean", "true or false", on) then
        shape.is_enabled, self._changes, self._outlines = on, self._changes + 1, nil
    end
end

--- Takes a new export of the level. Bodies, callbacks, state and switches stay.
---@param text string
function Level:reload(text)
    local old_shapes = self._shapes
    read_level(self, text)
    for _, old in ipairs(old_shapes) do
        local shape = self._shapes_by_id[old.zone.id]
        if shape and not old.is_enabled then shape.is_enabled = false end
    end
    for body in pairs(self._bodies) do rehome(body) end
end

---@return zonesmith.Zone? zone the one with an id
function Level:find(id)
    local shape = self._shapes_by_id[id]
    return shape and shape.zone
end

---@return zonesmith.Marker? marker the one with an id
function Level:find_marker(id)
    expect("string", "an id", id)
    for _, marker in ipairs(self.markers) do
        if marker.id == id then return marker end
    end
    return nil
end

local function find_all(level, key, wanted)
    expect("string", "a text to find", wanted)
    local found = {}
    for _, list in ipairs({ level.zones, level.markers }) do
        for _, item in ipairs(list) do
            if (item[key] or "") == wanted then found[#found + 1] = item end
        end
    end
    return found
end

---@return (zonesmith.Zone|zonesmith.Marker)[] items zones in zone order, then markers
function Level:find_by_name(name) return find_all(self, "name", name) end

---@return (zonesmith.Zone|zonesmith.Marker)[] items
function Level:find_by_type(name) return find_all(self, "type", name) end

---@return (zonesmith.Zone|zonesmith.Marker)[] items
function Level:find_by_source_id(id) return find_all(self, "sourceId", id) end

---@return zonesmith.Zone|zonesmith.Marker|nil item the one whose id a property of `item` holds
function Level:reference(item, property)
    local id = zonesmith.get_string(item, property)
    return id and (self:find(id) or self:find_marker(id))
end

--- A marker's position or the centre of a zone's bounds, by id or else by name.
---@return number? x nil if there is no such place
---@return number? y
function Level:place(id_or_name)
    if id_or_name == nil then return nil end -- A door need not name one.
    local item = self:find(id_or_name) or self:find_marker(id_or_name)
        or (id_or_name ~= "" and self:find_by_name(id_or_name)[1])
    if not item then return nil end
    if not item.bounds then return item.x, item.y end
    return (item.bounds.minX + 0.0 + item.bounds.maxX) / 2, (item.bounds.minY + 0.0 + item.bounds.maxY) / 2
end

local function somewhere(given_x, given_y)
    local x, y = position(given_x, given_y)
    if not x then error("expected a position within 1e30", 0) end
    return x, y
end

---@param zone zonesmith.Zone|string
---@return number x the nearest point on its outline, holes included
---@return number y
function Level:nearest_point(zone, x, y) return nearest_point(shape_of(self, zone), somewhere(x, y)) end

---@param zone zonesmith.Zone|string
---@return number distance to its outline, negative inside
function Level:signed_distance(zone, x, y)
    local shape = shape_of(self, zone)
    x, y = somewhere(x, y)
    local near_x, near_y = nearest_point(shape, x, y)
    local apart = sqrt((near_x - x) ^ 2 + (near_y - y) ^ 2)
    return apart > 0 and contains(shape, x, y) and -apart or apart
end

---@param zone zonesmith.Zone|string
---@return number weight 1 inside, falling to 0 at its `blendDistance` outside
function Level:blend_weight(zone, x, y)
    local reach = zonesmith.get_number(shape_of(self, zone).zone, "blendDistance", 0) / self.pixels_per_unit
    local apart = self:signed_distance(zone, x, y)
    return apart <= 0 and 1.0 or apart < reach and 1 - apart / reach or 0.0
end

---@param zone zonesmith.Zone|string
---@param random fun(): number from `zonesmith.random`, or any other that gives 0 to 1
---@return number x
---@return number y
function Level:random_point(zone, random)
    expect("function", "a function such as zonesmith.random(seed) gives", random)
    local shape, x, y = shape_of(self, zone), 0.0, 0.0
    for _ = 1, 10000 do
        x = shape.min_x + random() * (shape.max_x - shape.min_x)
        y = shape.min_y + random() * (shape.max_y - shape.min_y)
        if contains(shape, x, y) then return x, y end
    end
    return nearest_point(shape, x, y)
end

local function parse_color(text)
    local digits = type(text) == "string" and (#text == 7 or #text == 9) and text:match("^#(%x+)$")
    if not digits then return nil end
    local alpha, red, green, blue = ("ff" .. digits):match("(..)(..)(..)(..)$")
    return { tonumber(red, 16), tonumber(green, 16), tonumber(blue, 16), tonumber(alpha, 16) }
end

local function flat_circle(shape)
    local points, count = {}, 32
    for i = 0, count - 1 do
        points[2 * i + 1] = shape.x + math.cos(2 * math.pi * i / count) * shape.radius
        points[2 * i + 2] = shape.y + math.sin(2 * math.pi * i / count) * shape.radius
    end
    return points
end

--- For debug drawing. It gives the same list until a reload or a switch.
---@return { zone: zonesmith.Zone, points: number[], color: number[], is_hole: boolean }[] outlines
function Level:outlines()
    if self._outlines then return self._outlines end
    local outlines, colors, grey = {}, {}, { 160, 160, 160, 255 }
    for _, zone_type in ipairs(self.types) do colors[zone_type.name or ""] = parse_color(zone_type.color) end
    for _, shape in ipairs(self._shapes) do
        local zone = shape.zone
        for i, ring in ipairs(not shape.is_enabled and NONE or shape.radius and { NONE } or rings_of(zone)) do
            outlines[#outlines + 1] = {
                zone = zone, points = shape.radius and flat_circle(shape) or zonesmith.flatten(ring),
                color = colors[zone.type] or grey, is_hole = i > 1,
            }
        end
    end
    self._outlines = outlines
    return outlines
end

-- The module.

---@param points { x: number, y: number }[] such as a part's
---@return number[] coordinates x, y, x, y..., as LÖVE takes them
function zonesmith.flatten(points)
    if not is_list_of("table", points) then refuse("a list of points", points) end
    local flat = {}
    for i, point in ipairs(points) do
        flat[2 * i - 1] = expect("number", "a number for x", point.x)
        flat[2 * i] = expect("number", "a number for y", point.y)
    end
    return flat
end

local function getter(convert)
    return function(item, property, fallback)
        local properties = expect("table", "a zone or a marker", item).properties or NONE
        local value = convert(properties[expect("string", "the name of a property", property)])
        if value == nil then return fallback end
        return value
    end
end

local function only(kind) return function(value) if type(value) == kind then return value end end end

-- Each takes a zone or a marker, the name of a property, and a fallback for one that is absent or of another kind.
zonesmith.get_number, zonesmith.get_string = getter(only("number")), getter(only("string"))
zonesmith.get_bool, zonesmith.get_color = getter(only("boolean")), getter(parse_color)
zonesmith.get_int = getter(function(value)
    return type(value) == "number" and value % 1 == 0 and abs(value) < 2 ^ 63 and floor(value) or nil
end)

---@param seed integer
---@return fun(): number random the same numbers from 0 to 1 in every language
function zonesmith.random(seed)
    if not (is_finite(seed) and seed >= 0 and seed % 1 == 0) then refuse("a whole seed that is not negative", seed) end
    local state = math.fmod(seed, 2147483646) + 1.0
    local function step()
        state = state * 48271 % 2147483647
        return state / 2147483647
    end
    for _ = 1, 3 do step() end -- Small seeds would all begin near 0.
    return step
end

---@return zonesmith.State
function zonesmith.new_state(saved)
    if saved ~= nil then error("new_state takes nothing; load_state reads a saved one", 2) end
    return setmetatable({ _flags = {}, _spent = {}, _cooling = {}, _delayed = {} }, State)
end

---@param text string what `save` gave
---@return zonesmith.State
function zonesmith.load_state(text)
    local file, state = parse_json(expect("string", "the text of a saved state", text)), zonesmith.new_state()
    if type(file) ~= "table" or file.format ~= "zonesmith-state" then error("not a Zonesmith state", 0) end
    if file.version ~= 1 then error("this loader reads only format version 1", 0) end
    local function list(key, kind)
        local is_whole = file[key] == nil or is_list_of(kind, file[key])
        for _, one in ipairs(is_whole and kind == "table" and file[key] or NONE) do
            is_whole = is_whole and type(one.level) == "string" and type(one.zone) == "string"
                and (key == "spent" or is_finite(one.seconds))
        end
        if not is_whole then error('"' .. key .. '" is malformed', 0) end
        return ipairs(file[key] or NONE)
    end
    for _, flag in list("flags", "string") do state._flags[flag] = true end
    for _, one in list("spent", "table") do slot(state._spent, one.level)[one.zone] = true end
    for _, one in list("cooling", "table") do slot(state._cooling, one.level)[one.zone] = one.seconds + 0.0 end
    for i, one in list("delayed", "table") do
        state._delayed[i] = { level = one.level, zone = one.zone, seconds = one.seconds + 0.0 }
    end
    return state
end

--- Raises an error that says what is wrong with the file.
---@param text string of a game file
---@param options? { state: zonesmith.State?, name: string? }
---@return zonesmith.Level
function zonesmith.load(text, options)
    -- Engines' readers give a size or a message after the text, and programs hand both on.
    if type(options) ~= "table" then options = NONE end
    if getmetatable(options) == State then error("a state goes in the options: { state = state }", 0) end
    check_options(options, { state = true, name = true })
    if options.state ~= nil and getmetatable(options.state) ~= State then refuse("a state", options.state) end
    if options.name ~= nil then expect("string", "a text for name", options.name) end
    local level = setmetatable({
        state = options.state or zonesmith.new_state(), _given_name = options.name ~= "" and options.name,
        _changes = 0, _delayed_by = {}, _bodies = setmetatable({}, { __mode = "k" }),
    }, Level)
    read_level(level, text)
    return level
end

return zonesmith
