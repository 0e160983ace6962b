-- When a fortress's last room is won, all that was built comes down, with no lag frame.
-- run: --pack tests/rooms/turmoil.room --pack tests/rooms/ditch.room
-- run: --pack tests/rooms/turmoil.room --pack tests/rooms/ditch.room --rom compo
local nes = require("nes")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local C = nes.constants
local BUILT = { C.CELL_MASONRY, C.CELL_TIMBER, C.CELL_SHAKING, C.CELL_FALLING, C.CELL_LANTERN }
local FIREBALL = 0x44 -- a sprite tile, from sprite_sheet.h

local function count_built()
    local count = 0
    for _, kind in ipairs(BUILT) do
        count = count + siege.count_cells(kind)
    end
    return count
end

siege.win_room()
siege.wait_for("falling")
local standing = count_built()
nes.check.that(standing > 0, "the set piece has something to bring down")
while nes.read("_siege_scene") == C.SCENE_FALLING do
    standing = count_built()
    for _, fire in ipairs(view.sprites(FIREBALL)) do
        nes.check.that(fire.y >= view.TOP, "a blast keeps out of the bar")
    end
    nes.wait()
end
nes.check.equal(standing, 0, "what still stands after the set piece")
siege.wait_for_room()
nes.check.equal(siege.room(), 2, "the room after it")
watchdog.lag.check_none()
