-- Answers the commands that script.h describes.
local ffi = require("ffi")
local zonesmith = require("zonesmith")

local function hex_of(bytes) return (bytes:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)) end
local function bytes_of(hex) return (hex:gsub("..", function(pair) return string.char(tonumber(pair, 16)) end)) end
local function big_endian(bytes) return ffi.abi("le") and bytes:reverse() or bytes end

local function number_from(hex)
    local cell = ffi.new("double[1]")
    ffi.copy(cell, big_endian(bytes_of(hex)), 8)
    return cell[0]
end

local function show(value)
    if type(value) == "string" then return "'" .. hex_of(value) end
    if type(value) == "number" then return hex_of(big_endian(ffi.string(ffi.new("double[1]", value), 8))) end
    return value == nil and "null" or tostring(value)
end

local function list(zones)
    local words = { "in" }
    for i, zone in ipairs(zones) do words[i + 1] = zone.id end
    return table.concat(words, " ")
end

local zones, body

local function answer(command, words)
    if command == "load" then
        local file = assert(io.open(words[1], "rb"))
        local is_loaded, result = pcall(zonesmith.load, file:read("*a"))
        file:close()
        if not is_loaded then return "refused: " .. result end
        zones, body = result, result:create_body()
        return ("%d %s %s"):format(#zones.zones, zones.y_axis, show(zones.pixels_per_unit))
    elseif command == "get" then
        local value = zones:find(bytes_of(words[1]:sub(2)))
        for i = 2, #words do value = value[words[i]:sub(1, 1) == "'" and bytes_of(words[i]:sub(2)) or words[i] + 1] end
        return show(value)
    end
    local x, y = number_from(words[1]), number_from(words[2])
    if command == "query" then return list(zones:query(x, y)) end
    local events = body[command](body, x, y)
    for i, event in ipairs(events) do events[i] = ("%s %s %s "):format(event.kind, event.zone.id, show(event.t)) end
    return table.concat(events) .. list(body:zones())
end

for line in io.lines("commands.txt") do
    local words = {}
    for word in line:gmatch("%S+") do words[#words + 1] = word end
    print(answer(table.remove(words, 1), words))
end
