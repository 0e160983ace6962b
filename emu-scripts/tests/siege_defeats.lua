-- A cannon shoots the other five defenders, and is then undermined. Each is seen to fall,
-- and never over the bar.
-- run: --pack tests/rooms/defenders/felled.room
-- run: --pack tests/rooms/defenders/felled-aloft.room
local defenders = require("players.defenders")
local nes = require("nes")
local sprites = require("lib.sprites")
local view = require("lib.siege_view")

local function wait_for_defeats(unseen)
    nes.wait_until(function()
        for kind in pairs(unseen) do
            unseen[kind] = not sprites.shows(nes.constants[kind .. "_FELLED"]) or nil
        end
        return next(unseen) == nil
    end, 1200, "every defeat")
end

defenders.enter()
nes.each_frame(function()
    for _, kind in ipairs({ "GUARD", "SNIPER", "CANNON", "ONI", "TENGU", "HOUND" }) do
        for _, sprite in ipairs(view.sprites(nes.constants[kind .. "_FELLED"])) do
            nes.check.that(sprite.y >= view.TOP, kind .. " keeps out of the bar")
        end
    end
end)
nes.press("Down")
wait_for_defeats({ GUARD = true, SNIPER = true, ONI = true, TENGU = true, HOUND = true })
nes.press("B")
wait_for_defeats({ CANNON = true })
