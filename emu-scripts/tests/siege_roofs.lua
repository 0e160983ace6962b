-- Shade follows the roof with one flash, and rain stops at whatever is highest.
-- run: --pack tests/rooms/roofs.room
-- run: --pack tests/rooms/roofs.room --rom compo --region pal
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local RAIN, SPLASH = 0xF3, 0xF4 -- sprite tiles, from sheets.h
local GROUND = 9
local ROOFS = { [2] = 7, [5] = 5, [6] = 5, [7] = 5, [11] = 4, [12] = 4, [13] = 4, [14] = 4 }
local SHOWER_FRAMES, SETTLING_FRAMES = 130, 30

local function check_rain(when)
    local splashed = {}
    for _ = 1, SHOWER_FRAMES do
        nes.wait()
        for tile = RAIN, SPLASH do
            for _, drop in ipairs(view.sprites(tile)) do
                local column = math.floor(drop.x / 16)
                local gap = view.TOP + 16 * (ROOFS[column] or GROUND) - (drop.y + 8)
                nes.check.between(gap, 0, tile == SPLASH and 0 or 240,
                    ("a drop's height over column %d %s"):format(column, when))
                splashed[column] = splashed[column] or tile == SPLASH
            end
        end
    end
    for column = 0, view.COLUMNS - 1 do
        nes.check.that(splashed[column], ("rain splashes on column %d %s"):format(column, when))
    end
end

-- Works above and to the right, and returns every look that the cell below that takes in turn.
local function looks_under_work()
    local looks, watching = { view.cell(4, 8) }, true
    nes.each_frame(function()
        if watching and view.cell(4, 8) ~= looks[#looks] then
            looks[#looks + 1] = view.cell(4, 8)
        end
    end)
    sapper.work("Up+Right")
    nes.wait(SETTLING_FRAMES)
    watching = false
    return looks
end

siege.wait_for_room()
local sky, shade, cellar = view.cell(4, 8), view.cell(6, 7), view.cell(7, 10)
nes.check.that(shade ~= sky and shade ~= cellar, "a bridge casts shade, and makes no cellar")
nes.check.that(view.group(11, 6) == view.group(7, 10) and view.group(11, 6) ~= view.group(6, 7),
    "a hut of stone has a back wall, as a cellar has")
check_rain("at first")

local looks = looks_under_work()
nes.check.equal(#looks, 3, "sky, one flash and shade")
nes.check.equal(looks[3], shade, "the cell under a new block")
ROOFS[4] = 7
check_rain("with the block")

looks = looks_under_work()
nes.check.equal(#looks, 3, "shade, one flash and sky")
nes.check.equal(looks[3], sky, "the cell once the block is dug")
ROOFS[4] = nil
check_rain("without it")
watchdog.lag.check_none()
