-- A cannon shoots the other five defenders, and is then undermined. Each is seen to fall.
-- run: --pack tests/rooms/defenders/felled.room
local defenders = require("players.defenders")
local nes = require("nes")
local sprites = require("lib.sprites")

local function wait_for_defeats(unseen)
    nes.wait_until(function()
        for kind in pairs(unseen) do
            unseen[kind] = not sprites.shows(nes.constants[kind .. "_FELLED"]) or nil
        end
        return next(unseen) == nil
    end, 1200, "every defeat")
end

defenders.enter()
nes.press("Down")
wait_for_defeats({ GUARD = true, SNIPER = true, ONI = true, TENGU = true, HOUND = true })
nes.press("B")
wait_for_defeats({ CANNON = true })
