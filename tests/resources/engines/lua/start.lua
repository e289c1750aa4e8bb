-- doc-begin
local zonesmith = require("zonesmith")

local zones = zonesmith.load(assert(io.open("level.json", "rb")):read("*a"))
for _, zone in ipairs(zones:query(10, 10)) do print(zone.name, zone.properties.track) end

local player = zones:create_body()
for _, x in ipairs({ -20, 80 }) do -- In a game: once a frame.
    for _, event in ipairs(player:move(x, 10)) do print(event.kind, event.zone.name, event.t) end
end
-- doc-end
