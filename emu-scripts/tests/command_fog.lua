-- Armies of 32 march into the fog, on one view or two, with the camera still or roving. The fog
-- lifts with its edge of cloud, nobody stands on black, and on one view the armies hardly blink.
-- run: --seed 17 -- alone still
-- run: --seed 5 -- alone still
-- run: --seed 7 -- alone roving
-- run: --seed 1 -- alone roving
-- run: -- versus still
-- run: --seed 6 -- versus roving
-- run: --seed 23 -- versus roving
-- run: --seed 1 -- allies roving
-- run: --seed 21 -- allies roving
local commanders = require("players.commander")
local fog = require("watchdog.command_fog")
local nes = require("nes")
local promises = require("watchdog.command_promises")
local title = require("players.title")
local waits = require("watchdog.command_waits")
local watchdog = require("watchdog")

local MARCHES, MARCH_FRAMES, ROVES = 4, 400, 12
local WAYS = { "Up", "Down", "Left", "Right", "Up+Left", "Down+Right", "Up+Right", "Down+Left" }

local seats, is_roving = nes.arguments[1], nes.arguments[2] == "roving"
local is_alone = seats == "alone"
local playing = { commanders[1], seats == "versus" and commanders[2] or nil }
-- Roving cameras take some of the time that the fog would have.
local longest = { wipe = is_roving and 20 or 12, wait = is_alone and 10 or is_roving and 40 or 20 }

local function rove()
    for _ = 1, ROVES do
        if not is_alone then
            nes.hold(WAYS[math.random(#WAYS)], 2)
        end
        nes.press(WAYS[math.random(#WAYS)], math.random(10, 40))
    end
    nes.release(2)
end

title.choose(is_alone and "COMMAND" or "COMMAND FOR TWO",
    { map = title.TWO_ARMIES, seats = seats == "allies" and nes.constants.SEATS_ALLIES or nil })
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
        rove()
    else
        nes.wait(MARCH_FRAMES)
    end
end

nes.check.between(fog.lifting, 200, math.huge, "frames in which fog lifts")
nes.check.equal(fog.cut, 0, "frames in which fog is cut square")
if not (seats == "versus" and is_roving) then -- a rival is followed a few steps into the cloud
    nes.check.equal(fog.unit_on_black, 0, "frames with a unit on black")
end
nes.check.between(promises.worst.cell_delay, 2, longest.wipe, "the frames of the longest wipe")
nes.check.between(waits.scroll, 0, longest.wait, "the frames for which a view waits to scroll")
if is_alone then
    nes.check.between(promises.blinks, 0, 15, "frames in which a unit blinks with room for it")
end
watchdog.lag.check_none()
