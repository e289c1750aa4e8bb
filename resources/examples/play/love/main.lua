-- Beacon, played with the arrow keys. It needs zonesmith.lua and the folder beacon-export beside it.
local zonesmith = require("zonesmith")

local SIZE, SPEED = 10, 120
local SLIM_BOX = { width = SIZE - 0.01, height = SIZE - 0.01 } -- The player may touch a wall, but not overlap it.

local state = zonesmith.new_state()
local level, player, door
local music, message = "none", ""

local function enter_level(name, place, at)
    level = zonesmith.load(assert(love.filesystem.read("beacon-export/" .. name .. ".json")), { state = state })
    player = level:create_body({ width = SIZE, height = SIZE, logic = true })
    door, music, message = nil, "none", ""
    player:on("fire", function(zone)
        door = door or zone.door
        message = zonesmith.get_string(zone, "text", message)
    end)
    player:on_winner("music", function(zone) music = zone and zonesmith.get_string(zone, "track") or "none" end)
    local x, y = level:place(place)
    player:teleport(x or at[1], y or at[2])
end

local function is_blocked(x, y)
    for _, zone in ipairs(level:overlap(x, y, SLIM_BOX)) do
        if zone.terrain == "solid" and level:is_active(zone) then return true end
    end
    return false
end

local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

function love.load()
    love.window.setTitle("Beacon")
    love.window.setMode(960, 680)
    enter_level("village", "Start")
end

function love.update(seconds)
    level:update(seconds)
    local x, y = player:position()
    local stride = math.min(SPEED * seconds, SIZE / 2) -- A slow frame must not jump a wall.
    local dx, dy = axis("left", "right") * stride, axis("up", "down") * stride
    if not is_blocked(x + dx, y) then x = x + dx end
    if not is_blocked(x, y + dy) then y = y + dy end
    player:move(x, y)
    if door then enter_level(door.level or level.name, door.place, door.at) end
end

function love.draw()
    love.graphics.push()
    love.graphics.scale(2)
    for _, outline in ipairs(level:outlines()) do
        if level:is_active(outline.zone) then
            love.graphics.setColor(love.math.colorFromBytes(outline.color))
            love.graphics.polygon("line", outline.points)
        end
    end
    local x, y = player:position()
    love.graphics.setColor(1, 1, 1)
    love.graphics.rectangle("fill", x - SIZE / 2, y - SIZE / 2, SIZE, SIZE)
    love.graphics.pop()
    local flags = table.concat(state:flags(), ", ")
    love.graphics.print(("%s    music: %s    flags: %s\n%s"):format(level.name, music, flags, message), 8, 644)
end
