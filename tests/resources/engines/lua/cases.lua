-- Holds the loader to the shared cases, and tests what is Lua's own. Usage: lua cases.lua runtime.json
package.path = package.path .. ";" .. arg[0]:gsub("[^/\\]*$", "") .. "../../../../resources/engines/?.lua"
local zonesmith = require("zonesmith")

local NULL = "<null>" -- Lua's lists can't hold a nil.

local function encode(value)
    if type(value) == "number" then return ("%.17g"):format(value) end
    if value == NULL then return "null" end
    if type(value) == "string" then return ("%q"):format(value) end
    if type(value) ~= "table" then return tostring(value) end
    local items = {}
    for i, item in ipairs(value) do items[i] = encode(item) end
    if #items > 0 or next(value) == nil then return "[" .. table.concat(items, ",") .. "]" end
    for key, item in pairs(value) do items[#items + 1] = encode(key) .. ":" .. encode(item) end
    return "{" .. table.concat(items, ",") .. "}"
end

local function game(zones, file)
    file = file or {}
    file.format, file.version, file.zones = "zonesmith-zones", 1, zones
    return encode(file)
end

local function is_same(a, b, tolerance)
    if type(a) == "number" and type(b) == "number" then return math.abs(a - b) <= tolerance end
    if type(a) ~= "table" or type(b) ~= "table" then return a == b end
    for key, item in pairs(a) do
        if not is_same(item, b[key], tolerance) then return false end
    end
    return #a == #b
end

local function check(got, wanted, tolerance)
    if not is_same(got, wanted, tolerance or 0) then
        error(("got %s, wanted %s"):format(encode(got), encode(wanted)), 2)
    end
end

local function ids(items)
    local list = {}
    for i, item in ipairs(items) do list[i] = item.id end
    return list
end

local function rows(events)
    local list = {}
    for i, event in ipairs(events) do list[i] = { event.kind, event.zone.id, event.t } end
    return list
end

local failures, count = 0, 0

local function test(name, run)
    local has_passed, cause = pcall(run)
    count = count + 1
    if not has_passed then
        failures = failures + 1
        print(("FAIL %s: %s"):format(name, tostring(cause)))
    end
end

-- The shared cases. Each step gives what it found, under the keys that the case may have.

local steps = {}

local function options_of(step)
    local options = {}
    for key, value in pairs(step.options) do options[key == "exitMargin" and "exit_margin" or key] = value end
    return options
end

local function item_of(play, id) return play.level:find(id) or play.level:find_marker(id) end

function steps.body(play, step)
    local body = play.level:create_body(options_of(step))
    play.bodies[step.body] = body
    if not play.listens then return end
    for _, kind in ipairs({ "enter", "exit", "fire" }) do
        body:on(kind, function(zone, t) table.insert(play.told, { kind, zone.id, t }) end)
    end
    body:on("stay", function(zone) table.insert(play.stays, zone.id) end)
end

function steps.move(play, step)
    local body, x, y = play.bodies[step.body], step.to[1], step.to[2]
    local is_reusing = step["do"] == "move" and not play.listens
    local events = rows(is_reusing and body:move_into(play.events, x, y) or body[step["do"]](body, x, y))
    if play.listens then check(play.told, events) end
    return { events = events, ["in"] = ids(body:zones()), stays = play.listens and play.stays or nil,
        winners = play.winners, flags = play.level.state:flags() }
end
steps.teleport = steps.move

function steps.watch(play, step)
    play.bodies[step.body]:on_winner(step.type, function(zone) table.insert(play.winners, zone and zone.id or NULL) end)
end

function steps.update(play, step)
    local level = play.level
    local events = play.listens and level:update(step.seconds) or level:update_into(play.events, step.seconds)
    return { events = rows(events), flags = level.state:flags() }
end

function steps.flag(play, step) play.level.state:set(step.name, step.on) end
function steps.enable(play, step) play.level:set_enabled(step.zone, step.on) end
function steps.reload(play, step) play.level:reload(encode(step.file)) end

function steps.load(play, step)
    local state = play.level.state
    if step.state ~= "shared" then
        state = zonesmith.load_state(step.state == "saved" and state:save() or encode(step.state))
    end
    play.level, play.bodies = zonesmith.load(encode(step.file), { state = state }), {}
end

function steps.overlap(play, step)
    return { ["in"] = ids(play.level:overlap(step.at[1], step.at[2], options_of(step))) }
end

function steps.measure(play, step)
    local level, x, y = play.level, step.at[1], step.at[2]
    return { distance = level:signed_distance(step.zone, x, y), nearest = { level:nearest_point(step.zone, x, y) },
        weight = level:blend_weight(level:find(step.zone), x, y) }
end

function steps.random(play, step)
    local random, points = zonesmith.random(step.seed), {}
    for i = 1, #step.points do points[i] = { play.level:random_point(step.zone, random) } end
    return { points = points }
end

function steps.find(play, step)
    local call = "find_by_" .. (step.by == "sourceId" and "source_id" or step.by)
    return { found = ids(play.level[call](play.level, step.value)) }
end

function steps.reference(play, step)
    local found = play.level:reference(item_of(play, step.of), step.property)
    return { found = found and found.id or NULL }
end

function steps.place(play, step)
    local x, y = play.level:place(step.name)
    return { at = x and { x, y } or NULL }
end

function steps.get(play, step)
    local get = zonesmith["get_" .. (step.kind == "text" and "string" or step.kind)]
    return { value = get(item_of(play, step.of), step.property, NULL) }
end

local file = assert(io.open(assert(arg[1], "give the path of runtime.json"), "rb"))
local cases = file:read("*a"):gsub("%f[%w]null%f[%W]", '"' .. NULL .. '"')
file:close()
local scenarios = zonesmith.load(game({}):sub(1, -2) .. ',"cases":' .. cases .. "}").file.cases
assert(#scenarios > 0, "there are no cases")
for _, scenario in ipairs(scenarios) do
    -- A body that nobody listens to takes a shorter way.
    for _, listens in ipairs({ true, false }) do
        test(scenario.name, function()
            local play = { level = zonesmith.load(encode(scenario.file)), bodies = {}, events = {}, listens = listens }
            for number, step in ipairs(scenario.steps) do
                play.told, play.stays, play.winners = {}, {}, {}
                for key, got in pairs(steps[step["do"]](play, step) or {}) do
                    if step[key] ~= nil and not is_same(got, step[key], scenario.exact and 0 or 1e-7) then
                        error(("step %d, %s: got %s, wanted %s"):format(number, key, encode(got), encode(step[key])))
                    end
                end
            end
        end)
    end
end

-- Lua's own.

local function ring_of(flat)
    local ring = {}
    for i = 1, #flat, 2 do ring[#ring + 1] = { x = flat[i], y = flat[i + 1] } end
    return ring
end

local function polygon(id, flat, zone)
    local box = { minX = math.huge, minY = math.huge, maxX = -math.huge, maxY = -math.huge }
    for _, p in ipairs(ring_of(flat)) do
        box.minX, box.maxX = math.min(box.minX, p.x), math.max(box.maxX, p.x)
        box.minY, box.maxY = math.min(box.minY, p.y), math.max(box.maxY, p.y)
    end
    zone = zone or {}
    zone.id, zone.shape, zone.bounds, zone.parts = id, "polygon", box, { { points = ring_of(flat) } }
    return zone
end

local function rect(id, left, top, right, bottom, zone)
    return polygon(id, { left, top, right, top, right, bottom, left, bottom }, zone)
end

local function strip(id, left, right, zone) return rect(id, left, -10, right, 10, zone) end

local function circle(id, x, y, radius)
    return { id = id, shape = "circle", center = { x = x, y = y }, radius = radius, parts = {},
        bounds = { minX = x - radius, minY = y - radius, maxX = x + radius, maxY = y + radius } }
end

--- A toothed wheel around 0, 0, with a row of holes.
local function wheel(vertices, radius)
    local flat, holes = {}, {}
    for i = 1, vertices do
        local angle, far = 2 * math.pi * i / vertices, radius - i % 2 * 4
        flat[2 * i - 1], flat[2 * i] = far * math.cos(angle), far * math.sin(angle)
    end
    for x = -30, 20, 10 do holes[#holes + 1] = { points = ring_of({ x, 0, x, 6, x + 6, 6, x + 6, 0 }) } end
    return polygon("wheel", flat, { outline = ring_of(flat), holes = holes })
end

local function refuses(words, call, ...)
    local has_passed, cause = pcall(call, ...)
    if has_passed or not cause:find(words, 1, true) then error(words .. ": got " .. tostring(cause), 2) end
end

test("wrong arguments", function()
    local text = game({ strip("a", 0, 10) })
    local level = zonesmith.load(text, #text) -- As love.filesystem.read gives them.
    local body = level:create_body()
    body:move(5, 0)
    refuses("a number for x, got table", body.move, body, { x = 1, y = 2 })
    refuses('a number for y, got "2"', body.teleport, body, 1, "2")
    refuses("a list to fill", body.move_into, body, 1, 2)
    refuses("load_state reads a saved one", zonesmith.new_state, "{}")
    assert(level:place(nil) == nil)
    check(ids(body:zones()), { "a" })
    refuses("a number for y, got nil", level.query, level, 1)
    refuses("no option exitMargin", level.create_body, level, { exitMargin = 1 })
    refuses("no option logic", level.overlap, level, 0, 0, { logic = true })
    refuses("a table of options", level.create_body, level, 20)
    refuses("for radius", level.create_body, level, { radius = -1 })
    refuses("for width", level.create_body, level, { width = 0 / 0, height = 1 })
    refuses("for tags", level.create_body, level, { tags = "wet" })
    refuses("for layers", level.create_body, level, { layers = { A = true } })
    refuses("for logic", level.create_body, level, { logic = 1 })
    for _, mix in ipairs({ { width = 1 }, { height = 1 }, { radius = 1, height = 1 }, { radius = 1, width = 2 } }) do
        refuses("a box needs", level.create_body, level, mix)
    end
    refuses('got "leave"', body.on, body, "leave", print)
    refuses("a function", body.on_winner, body, "music")
    refuses("seconds", level.update, level, -1)
    refuses('its id, got "b"', level.set_enabled, level, "b", false)
    refuses("true or false", level.set_enabled, level, "a")
    refuses("a whole seed", zonesmith.random, 1.5)
    refuses("a state", zonesmith.load, text, { state = {} })
    refuses("in the options", zonesmith.load, text, level.state)
    refuses("not a Zonesmith state", zonesmith.load_state, text)
    refuses('"cooling"', zonesmith.load_state,
        encode({ format = "zonesmith-state", version = 1, cooling = { { level = "", zone = "a" } } }))
    refuses("zones[0]: its logic", zonesmith.load, game({ strip("a", 0, 1, { logic = { sets = "red" } }) }))
    refuses("markers[0]", level.reload, level, game({}, { markers = { { id = "m" } } }))
    check(ids(level:query(5, 0)), { "a" })
    check(rows(body:move(15, 0)), { { "exit", "a", 0.5 } })
end)

test("callbacks that re-enter", function()
    local level = zonesmith.load(game({ strip("pad", 10, 20), strip("far", 100, 110, { type = "music" }) }))
    local body, told, events = level:create_body(), {}, {}
    body:on("enter", function(zone)
        told[#told + 1] = zone.id
        if zone.id == "pad" then check(rows(body:move_into(events, 120, 0))[1], { "enter", "far", 0.75 }) end
    end)
    body:on("exit", function(zone) told[#told + 1] = "-" .. zone.id end)
    body:move(0, 0)
    check(rows(body:move_into(events, 40, 0)), { { "enter", "pad", 0.25 }, { "exit", "pad", 0.5 } })
    check(told, { "pad", "far", "-far", "-pad" })
    check({ body:position() }, { 120, 0 })

    local other = level:create_body()
    other:on_winner("music", function(zone) assert(not zone, "thrown") end)
    refuses("thrown", other.move, other, 105, 0)
    other:on("exit", function(zone)
        level:reload(game({}))
        check(level:is_active(zone), true)
    end)
    check(rows(other:leave()), { { "exit", "far", 0 } })
    check(rows(body:move(15, 0)), {})
end)

test("a delay fires at the body that triggered it", function()
    local level, told = zonesmith.load(game({ strip("bomb", 0, 10, { logic = { delay = 1 } }) })), {}
    for _, name in ipairs({ "first", "second" }) do
        local body = level:create_body({ logic = true })
        body:on("fire", function() told[#told + 1] = name end)
        body:move(5, 0)
    end
    level:update(1)
    check(told, { "first" })
end)

test("a state keeps any text", function()
    local state, name = zonesmith.new_state(), 'a "b" \\ \n\0 é %s'
    local text = game({ strip("key", 0, 10, { logic = { once = true } }) }, { level = "cave" })
    state:set(name)
    zonesmith.load(text, { state = state, name = name }):create_body({ logic = true }):move(5, 0)
    state = zonesmith.load_state(state:save())
    check(state:flags(), { name })
    check(#zonesmith.load(text, { state = state, name = name }):create_body({ logic = true }):move(5, 0), 1)
    check(#zonesmith.load(text, { state = state }):create_body({ logic = true }):move(5, 0), 2)
end)

test("outlines", function()
    local level = zonesmith.load(game({ strip("a", 0, 10, { type = "lava" }), circle("c", 0, 0, 5), wheel(8, 90) },
        { types = { { name = "lava", color = "#80ff0000" } } }))
    local outlines = level:outlines()
    check(#outlines, 9)
    check({ outlines[1].points, outlines[1].color }, { { 0, -10, 10, -10, 10, 10, 0, 10 }, { 255, 0, 0, 128 } })
    check({ #outlines[2].points, outlines[2].points[17], outlines[2].points[18] }, { 64, 0, 5 }, 1e-12)
    check({ outlines[3].is_hole, outlines[4].is_hole, outlines[4].zone.id }, { false, true, "wheel" })
    level:set_enabled("wheel", false)
    check(#level:outlines(), 2)
end)

test("the log", function()
    local body = zonesmith.load(game({})):create_body()
    body:move(9, 9)
    body:record()
    body:move(0.1, 2)
    body:teleport(1 / 3, -4)
    body:leave()
    body:move(5, 5)
    check(body:log(), "x,y,teleport\n0.1,2,0\n0.3333333333333333,-4,1\n5,5,1\n")
end)

test("integers do not wrap around", function()
    local far = 1000000000
    local body = zonesmith.load(game({ circle("c", 0, 0, far), strip("a", 0, far) })):create_body()
    body:move(-4 * far, 0)
    check(rows(body:move(4 * far, 0)),
        { { "enter", "c", 0.375 }, { "enter", "a", 0.5 }, { "exit", "c", 0.625 }, { "exit", "a", 0.625 } })
end)

local SIZES = { {}, { width = 3, height = 5 }, { radius = 2 }, { radius = 1, height = 6 } }

local function crowd()
    local random, zones = zonesmith.random(3), { wheel(200, 45), rect("outlier", 1e6, 1e6, 1e6 + 1, 1e6 + 1) }
    for i = 1, 60 do
        local x, y = math.floor(random() * 100) - 50, math.floor(random() * 100) - 50
        zones[#zones + 1] = i % 3 == 0 and circle("z" .. i, x, y, 5)
            or i % 3 == 1 and rect("z" .. i, x, y, x + 7, y + 4) or polygon("z" .. i, { x, y, x + 9, y + 3, x, y + 8 })
    end
    return zonesmith.load(game(zones))
end

test("a long walk misses nothing that a fresh body finds", function()
    local level, random, event_count = crowd(), zonesmith.random(4), 0
    for _, size in ipairs(SIZES) do
        local body, x, y, angle = level:create_body(size), 0, 0, 0
        body:move(x, y)
        for _ = 1, 500 do
            local fresh = level:create_body(size)
            fresh:move(x, y)
            angle = x * x + y * y > 2500 and angle + 2 or angle + random() - 0.5
            x, y = x + math.floor(math.cos(angle) * 3 + 0.5) / 2, y + math.floor(math.sin(angle) * 3 + 0.5) / 2
            local events = rows(body:move(x, y))
            check(events, rows(fresh:move(x, y)))
            check(ids(body:zones()), ids(level:overlap(x, y, size)))
            event_count = event_count + #events
        end
    end
    assert(event_count > 200)
end)

test("a large outline answers as a count of all its edges does", function()
    local level, random = crowd(), zonesmith.random(5)
    for _ = 1, 300 do
        local x, y, is_inside, least = random() * 100 - 50, random() * 100 - 50, false, math.huge
        for ring = 1, 7 do
            local points = level:outlines()[ring].points
            local ax, ay = points[#points - 1], points[#points]
            for i = 1, #points, 2 do
                local dx, dy = points[i] - ax, points[i + 1] - ay
                if (ay > y) ~= (points[i + 1] > y) and x < ax + (y - ay) / dy * dx then is_inside = not is_inside end
                local share = math.min(math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0), 1)
                least = math.min(least, math.sqrt((ax + share * dx - x) ^ 2 + (ay + share * dy - y) ^ 2))
                ax, ay = points[i], points[i + 1]
            end
        end
        check(ids(level:query(x, y))[1] == "wheel", is_inside)
        check(level:signed_distance("wheel", x, y), is_inside and -least or least, 1e-9)
    end
end)

-- The last two count the interpreter's bytes and instructions, and a compiler would blur both.
local jit = package.loaded.jit
if jit then
    jit.off()
    jit.flush()
end

test("kept lists leave no garbage", function()
    local level, bodies, lists, zones, updates, event_count = crowd(), {}, {}, {}, {}, 0
    for i, size in ipairs(SIZES) do bodies[i], lists[i] = level:create_body(size), {} end
    bodies[5], lists[5] = level:create_body({ logic = true, exit_margin = 1 }), {}
    bodies[5]:on("stay", function() event_count = event_count + 1 end)
    local function lap()
        for i = 1, 100 do
            local x, y = 43 * math.cos(i * math.pi / 50), 43 * math.sin(i * math.pi / 50)
            level:update_into(updates, 0.01)
            level:query_into(zones, x, y)
            level:overlap_into(zones, x, y, SIZES[2])
            for j, body in ipairs(bodies) do event_count = event_count + #body:move_into(lists[j], x, y) end
        end
    end
    collectgarbage("stop")
    for _ = 1, 3 do lap() end
    local before = collectgarbage("count")
    lap()
    local after = collectgarbage("count")
    collectgarbage("restart")
    check(after - before, 0)
    assert(event_count > 200)
end)

test("a step near a huge outline does not cost its vertices", function()
    local function cost(vertices)
        local level, ticks = zonesmith.load(game({ wheel(vertices, vertices) })), 0
        local body = level:create_body(SIZES[2])
        debug.sethook(function() ticks = ticks + 1 end, "", 100)
        for y = 1, 50 do
            body:move(vertices - 8 + y % 9, y / 2)
            level:query(vertices - 3, y)
            level:signed_distance("wheel", vertices - 3, y)
        end
        debug.sethook()
        return ticks
    end
    assert(cost(4000) < 2 * cost(400))
end)

print(("%s: %d of %d passed"):format(jit and jit.version or _VERSION, count - failures, count))
os.exit(failures == 0 and 0 or 1)
