-- An army of 32 marches east, north and south into the fog, and meets another. The fog lifts with
-- its edge of cloud, nobody stands on black, and the armies hardly blink.
-- run:
local commander = require("players.commander")[1]
local fog = require("watchdog.command_fog")
local nes = require("nes")
local promises = require("watchdog.command_promises")
local title = require("players.title")
local watchdog = require("watchdog")

local MARCHES = { { 18, 15, 300 }, { 14, 4, 400 }, { 14, 27, 700 } } -- a cell, and frames

title.choose("COMMAND", { map = title.TWO_ARMIES })
fog.watch()
promises.watch_sprites()
commander:jump("Right")
for _, march in ipairs(MARCHES) do
    local x, y, frames = unpack(march)
    commander:point_at_cell(x, y)
    commander:press("B")
    nes.wait(frames)
end

nes.check.between(fog.lifting, 200, math.huge, "frames in which fog lifts")
-- A frame that runs late may go without its hem, or without its last units.
nes.check.between(fog.cut, 0, 5, "frames in which fog is cut square")
nes.check.equal(fog.unit_on_black, 0, "frames with a unit on black")
nes.check.between(promises.blinks, 0, 15, "frames in which a unit blinks with room for it")
watchdog.lag.check_none()
