-- Times the Lua loader against a cell grid in the style of bump.lua, with point-in-polygon, loaded by dkjson.
-- The grid tests only where a move ends, and is not exact. Run it with lua.sh.
local dkjson = require("dkjson")
local zonesmith = require("zonesmith")

local floor = math.floor
local CELL, ZONE_RADIUS, STRIDE = 64, 32, 2
local CALLS, BODIES, ROUNDS = 100000, 100, 5

local Grid = {}
Grid.__index = Grid

local function load_grid(text)
    local rows = {}
    for _, zone in ipairs(dkjson.decode(text).zones) do
        local box = zone.bounds
        local item = { zone = zone, points = zone.parts[1].points, box.minX, box.minY, box.maxX, box.maxY }
        for y = floor(box.minY / CELL), floor(box.maxY / CELL) do
            rows[y] = rows[y] or {}
            for x = floor(box.minX / CELL), floor(box.maxX / CELL) do
                rows[y][x] = rows[y][x] or {}
                table.insert(rows[y][x], item)
            end
        end
    end
    return setmetatable({ rows = rows }, Grid)
end

local function is_in_polygon(points, x, y)
    local is_inside, a = false, points[#points]
    for i = 1, #points do
        local b = points[i]
        if (a.y > y) ~= (b.y > y) and x < (b.x - a.x) * (y - a.y) / (b.y - a.y) + a.x then is_inside = not is_inside end
        a = b
    end
    return is_inside
end

function Grid:query(x, y)
    local row, found = self.rows[floor(y / CELL)], {}
    local cell = row and row[floor(x / CELL)]
    for i = 1, cell and #cell or 0 do
        local item = cell[i]
        if x >= item[1] and y >= item[2] and x <= item[3] and y <= item[4] and is_in_polygon(item.points, x, y) then
            found[#found + 1] = item.zone
        end
    end
    return found
end

local function add_missing(events, kind, zones, others)
    for i = 1, #zones do
        local is_missing = true
        for j = 1, #others do is_missing = is_missing and others[j] ~= zones[i] end
        if is_missing then events[#events + 1] = { kind = kind, zone = zones[i] } end
    end
end

local function move_in_grid(body, x, y)
    local now, events = body.grid:query(x, y), {}
    add_missing(events, "enter", now, body.zones)
    add_missing(events, "exit", body.zones, now)
    body.zones = now
    return events
end

function Grid:create_body() return { grid = self, zones = {}, move = move_in_grid } end

--- Spelled as an export is.
local function zone_text(id, corners, x, y, radius, turn)
    local points, min_x, min_y, max_x, max_y = {}, math.huge, math.huge, -math.huge, -math.huge
    for i = 1, corners do
        local angle = 2 * math.pi * (turn + i / corners)
        local px, py = x + radius * math.cos(angle), y + radius * math.sin(angle)
        points[i] = ('{"x": %.3f, "y": %.3f}'):format(px, py)
        min_x, min_y, max_x, max_y = math.min(min_x, px), math.min(min_y, py), math.max(max_x, px), math.max(max_y, py)
    end
    return ('{"id": "z%d", "name": "", "type": "", "layer": "", "priority": 0, "tags": [], "properties": {}, '
        .. '"shape": "polygon", "bounds": {"minX": %.3f, "minY": %.3f, "maxX": %.3f, "maxY": %.3f}, '
        .. '"parts": [{"points": [%s]}]}'):format(id, min_x, min_y, max_x, max_y, table.concat(points, ", "))
end

local function game_text(zones)
    return '{"format": "zonesmith-zones", "version": 1, "zones": [\n' .. table.concat(zones, ",\n") .. "]}"
end

--- The least CPU time of each, taken in turns.
local function race(rounds, ...)
    local runs, best = { ... }, {}
    for _ = 1, rounds do
        for i, run in ipairs(runs) do
            collectgarbage()
            local start = os.clock()
            run()
            best[i] = math.min(best[i] or math.huge, os.clock() - start)
        end
    end
    return best
end

local function report(name, unit, scale, times)
    print(("| %s | %.0f %s | %.0f %s | %.2f | %s |"):format(name, times[1] * scale, unit, times[2] * scale, unit,
        times[2] / times[1], times[3] and ("%.2f"):format(times[3] / times[1]) or ""))
end

local function compare(count)
    -- Such a zone covers about 2.3 times its radius squared, so they lie one deep.
    local random, zones, side = zonesmith.random(1), {}, math.sqrt(count * 2.3) * ZONE_RADIUS
    for i = 1, count do
        zones[i] = zone_text(i, 3 + i % 6, random() * side, random() * side, ZONE_RADIUS * (0.5 + random()), random())
    end
    local text, xs, ys, walk_xs, walk_ys = game_text(zones), {}, {}, {}, {}
    for i = 1, CALLS do xs[i], ys[i], walk_xs[i], walk_ys[i] = random() * side, random() * side, 0, 0 end
    for body = 1, BODIES do
        local x, y, angle = xs[body], ys[body], random() * 7
        for i = body, CALLS, BODIES do
            angle = angle + (random() - 0.5) * 0.2 + (math.min(x, y, side - x, side - y) < 0 and math.pi or 0)
            x, y = x + STRIDE * math.cos(angle), y + STRIDE * math.sin(angle)
            walk_xs[i], walk_ys[i] = x, y
        end
    end

    local grid, level, loads = nil, nil, math.ceil(2000 / count)
    report(count .. " zones, load", "us", 1e6 / loads, race(2,
        function() for _ = 1, loads do grid = load_grid(text) end end,
        function() for _ = 1, loads do level = zonesmith.load(text) end end))

    local hits, kept = { 0, 0, 0 }, {}
    report(count .. " zones, query", "ns", 1e9 / CALLS, race(ROUNDS,
        function() for i = 1, CALLS do hits[1] = hits[1] + #grid:query(xs[i], ys[i]) end end,
        function() for i = 1, CALLS do hits[2] = hits[2] + #level:query(xs[i], ys[i]) end end,
        function() for i = 1, CALLS do hits[3] = hits[3] + #level:query_into(kept, xs[i], ys[i]) end end))
    assert(hits[1] == hits[2] and hits[2] == hits[3], "the answers differ")

    local function bodies_in(world)
        local bodies = {}
        for i = 1, BODIES do bodies[i] = world:create_body() end
        return bodies
    end
    local events = { 0, 0, 0 }
    kept = {}
    report(count .. " zones, move", "ns", 1e9 / CALLS, race(ROUNDS, function()
        local bodies = bodies_in(grid)
        for i = 1, CALLS do events[1] = events[1] + #bodies[i % BODIES + 1]:move(walk_xs[i], walk_ys[i]) end
    end, function()
        local bodies = bodies_in(level)
        for i = 1, CALLS do events[2] = events[2] + #bodies[i % BODIES + 1]:move(walk_xs[i], walk_ys[i]) end
    end, function()
        local bodies = bodies_in(level)
        for i = 1, CALLS do events[3] = events[3] + #bodies[i % BODIES + 1]:move_into(kept, walk_xs[i], walk_ys[i]) end
    end))
    assert(events[1] <= events[2] and events[2] == events[3], "the loader missed events")
end

--- Seconds for a step across the rim of one round zone, and a query there.
local function time_at_rim(vertices)
    local level = zonesmith.load(game_text({ zone_text(1, vertices, 0, 0, vertices, 0) }))
    local body, events, zones, steps = level:create_body(), {}, {}, 10000
    return race(3, function()
        for i = 1, steps do
            local far = vertices + 3 * math.sin(i / 3)
            local x, y = far * math.cos(i / vertices), far * math.sin(i / vertices)
            body:move_into(events, x, y)
            level:query_into(zones, x, y)
        end
    end)[1] / steps
end

print("| | Grid | Loader | Loader / grid | With a kept list |\n|---|---|---|---|---|")
compare(100)
compare(10000)
print(("\nA step and a query at the rim of 1,000 vertices take %.0f ns, and of 100,000 vertices %.0f ns."):format(
    time_at_rim(1000) * 1e9, time_at_rim(100000) * 1e9))
