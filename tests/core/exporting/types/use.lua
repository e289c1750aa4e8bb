local zones = require("zonesmith").load(assert(io.open("town.json", "rb")):read("*a")).zones
local zone = zones[1]
local function hurt(damage, facing)
    io.write(damage, " ", facing)
end

-- doc-begin
local types = require("town-types")
local trap = types.SpikeTrap(zone)
if trap then hurt(trap.damage, trap.facing) end
-- doc-end

local matches = 0
for _, one in ipairs(zones) do
    for _, propertiesOf in pairs(types) do
        matches = matches + (propertiesOf(one) and 1 or 0)
    end
end
print("; " .. matches .. " matches")
