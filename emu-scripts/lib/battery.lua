-- usage: lua5.1 battery.lua FILL SEED
-- Prints the 8 KB that the cartridge's battery RAM holds at power-on.
local BATTERY_SIZE = 0x2000

local fills = {
    zero = function() return 0 end,
    ones = function() return 0xFF end,
    pattern = function(index) return index % 8 < 4 and 0 or 0xFF end,
    random = function() return math.random(0, 0xFF) end,
}

math.randomseed(tonumber(arg[2]))
for index = 0, BATTERY_SIZE - 1 do
    io.write(string.char(fills[arg[1]](index)))
end
