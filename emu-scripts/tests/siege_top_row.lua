-- In a room's top row, warnings, the arrow, the sapper's hop and his medal all show under the bar.
-- run: --pack tests/rooms/top-row.room --pack tests/rooms/ditch.room
-- run: --pack tests/rooms/top-row.room --pack tests/rooms/ditch.room --rom compo
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_bar")

local C = nes.constants
local LARGE_MEDAL = 0xF8 -- a sprite tile, from sheets.h

local function see(tile, what)
    nes.wait_until(function() return #view.sprites(tile) > 0 end, 300, what)
end

siege.wait_for_room()
see(C.ICON_POINTER, "the arrow")
nes.press("Down")
see(C.ICON_QUERY, "the guard's warning")
sapper.work("Right")
see(C.ICON_ALARM, "the oni's warning")
sapper.work("Right")
see(C.ICON_LEVEL_CLUB, "his raised club")
sapper.run_until("Left", function() return nes.read("siege.phase") == C.PHASE_WON end, "the win")
see(LARGE_MEDAL, "the medal")
nes.wait(60)
watchdog.lag.check_none()
