-- Armies of 32 march into the fog, on one view or two, with the camera still or roving. The fog
-- lifts with its edge of cloud, nobody stands on black, and on one view the armies hardly blink.
-- run: --seed 17 -- still
-- run: --seed 5 -- still
-- run: --seed 7 -- roving
-- run: --seed 1 -- roving
-- run: -- versus
local commanders = require("players.commander")
local fog = require("watchdog.command_fog")
local nes = require("nes")
local promises = require("watchdog.command_promises")
local title = require("players.title")
local waits = require("watchdog.command_waits")
local watchdog = require("watchdog")

local MARCHES, MARCH_FRAMES, ROVES = 4, 400, 12
local WAYS = { "Up", "Down", "Left", "Right", "Up+Left", "Down+Right", "Up+Right", "Down+Left" }

local is_versus, is_roving = nes.arguments[1] == "versus", nes.arguments[1] == "roving"
local playing = { commanders[1], is_versus and commanders[2] or nil }

title.choose(is_versus and "COMMAND FOR TWO" or "COMMAND", { map = title.TWO_ARMIES })
fog.watch()
promises.watch()
waits.watch()
for _, commander in ipairs(playing) do
    commander:jump("Right")
end
for _ = 1, MARCHES do
    for _, commander in ipairs(playing) do
        commander:point_at_cell(math.random(8, 24), math.random(3, 28))
        commander:press("B")
    end
    if is_roving then
        for _ = 1, ROVES do
            nes.press(WAYS[math.random(#WAYS)], math.random(10, 40))
        end
    else
        nes.wait(MARCH_FRAMES)
    end
end

nes.check.between(fog.lifting, 200, math.huge, "frames in which fog lifts")
nes.check.equal(fog.cut, 0, "frames in which fog is cut square")
nes.check.equal(fog.unit_on_black, 0, "frames with a unit on black")
nes.check.between(promises.worst.cell_delay, 2, 12, "the frames of the longest wipe")
nes.check.between(waits.scroll, 0, 20, "the frames for which a view waits to scroll")
if not is_versus then
    nes.check.between(promises.blinks, 0, 15, "frames in which a unit blinks with room for it")
end
watchdog.lag.check_none()
