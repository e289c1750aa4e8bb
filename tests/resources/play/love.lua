-- Plays the LÖVE example, which love.sh puts beside it as game.lua, by holding its arrow keys.
local zonesmith = require("zonesmith")
local route = require("route")

local SPEED, MOST_TICKS = 120, 5000
local visits, held, shown = {}, nil, {}

local function write(name, text)
    local file = assert(io.open(name, "wb"))
    assert(file:write(text))
    assert(file:close())
end

local function watch(level, body)
    local flags = level.state:flags()
    for i, flag in ipairs(flags) do flags[i] = ("%q"):format(flag) end
    local visit = { level = level, body = body, flags = table.concat(flags, ", "), events = {}, step = 0, goal = 1 }
    visits[#visits + 1] = visit
    body:record()
    for _, kind in ipairs({ "enter", "exit", "fire" }) do
        body:on(kind, function(zone, t)
            local line = '{"event": %q, "zone": %q, "step": %d, "t": %.17g}\n'
            table.insert(visit.events, line:format(kind, zone.id, visit.step, t))
        end)
    end
    return body
end

local load_level, print_text = zonesmith.load, love.graphics.print
function zonesmith.load(...)
    local level = load_level(...)
    local create_body = level.create_body
    function level.create_body(...) return watch(level, create_body(...)) end
    return level
end
function love.keyboard.isDown(key) return key == held end
function love.graphics.print(text, ...)
    shown[text:match("music: (%a+)")] = true
    print_text(text, ...)
end
function love.errorhandler(cause)
    io.stderr:write(debug.traceback(tostring(cause)), "\n")
    os.exit(1)
end

require("game")

local function tick(visit, key, pixels)
    held, visit.step = key, visit.step + 1
    love.update(pixels / SPEED)
    if visit.step % 20 == 0 then love.draw() end
end

--- Returns false at the end of the route.
local function follow_route()
    local visit = visits[#visits]
    local goal = route[#visits][visit.goal]
    if not goal then return false end
    local x, y = visit.body:position()
    if math.abs(goal[1] - x) > 1e-9 then
        tick(visit, goal[1] > x and "right" or "left", math.min(math.abs(goal[1] - x), 2))
    elseif math.abs(goal[2] - y) > 1e-9 then
        tick(visit, goal[2] > y and "down" or "up", math.min(math.abs(goal[2] - y), 2))
    else
        visit.goal = visit.goal + 1
    end
    assert(visit.step < MOST_TICKS, ("stuck in %s at %g, %g"):format(visit.level.name, x, y))
    return true
end

function love.run()
    love.load()
    while follow_route() do love.event.pump() end
    assert(shown.market and shown.wind, "the music did not change")
    local last = visits[#visits]
    for _ = 1, 200 do tick(last, "left", 2) end
    assert(last.body:position() > 0, "no wall stopped the player")
    for i, visit in ipairs(visits) do
        write(("visit-%d.csv"):format(i), visit.body:log())
        write(("visit-%d.json"):format(i), ('{"level": %q, "flags": [%s]}\n'):format(visit.level.name, visit.flags))
        write(("visit-%d.events"):format(i), table.concat(visit.events))
    end
    return function() return 0 end
end
