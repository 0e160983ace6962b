-- At night each cell's palette is its level of light, but the backdrop stays dark. The sapper's
-- colours say if he is seen.
-- run: --pack tests/rooms/lamps.room
-- run: --pack tests/rooms/lamps.room --rom compo --region pal
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local BRIGHTEST, PLANE_BYTES = nes.constants.SIEGE_BRIGHTEST, nes.constants.SIEGE_PLANE_BYTES
local SAPPER_COAT = 18 -- in the palette
local SETTLING_FRAMES = 20
local HUT_LEFT, HUT_RIGHT, HUT_ROOF, GROUND = 11, 14, 4, 9

local function level(column, row)
    local planes, sum = nes.bytes("siege.light"), 0
    for plane = 0, BRIGHTEST - 1 do
        local byte = planes:byte(1 + plane * PLANE_BYTES + 2 * row + math.floor(column / 8))
        sum = sum + bit.band(bit.rshift(byte, 7 - column % 8), 1)
    end
    return sum
end

-- The hut and the cellar have a back wall.
local function is_open_air(column, row)
    return row < (column >= HUT_LEFT and column <= HUT_RIGHT and HUT_ROOF or GROUND)
        and nes.read("siege.room.cells", row * view.COLUMNS + column) == nes.constants.CELL_AIR
end

local function check_light(when)
    nes.wait(SETTLING_FRAMES)
    local seen, has_lit_air = {}, false
    for row = 0, view.ROWS - 1 do
        for column = 0, view.COLUMNS - 1 do
            local wanted = is_open_air(column, row) and 0 or level(column, row)
            nes.check.equal(BRIGHTEST - view.group(column, row), wanted,
                ("the light shown at %d,%d %s"):format(column, row, when))
            seen[wanted] = true
            has_lit_air = has_lit_air or wanted ~= level(column, row)
        end
    end
    nes.check.that(seen[0] and seen[1] and seen[2] and seen[3], "all four levels show " .. when)
    nes.check.that(has_lit_air, "light reaches the open air " .. when)
end

local function check_flicker()
    local first = nes.pixels(4 * 16, view.TOP + 8 * 16, 16, 8)
    nes.wait_until(function() return nes.pixels(4 * 16, view.TOP + 8 * 16, 16, 8) ~= first end, 60,
        "the flame to flicker")
end

siege.wait_for_room()
check_light("at first")
local lantern, lit_coat = view.cell(4, 8), view.colour(SAPPER_COAT)
check_flicker()
nes.check.equal(view.saying(), "A:JUMP   B:SNUFF", "the keys beside a lantern")

sapper.work("Right")
check_light("with a lantern snuffed")
nes.check.equal(level(3, 8), 0, "the light on the sapper")
nes.check.that(view.cell(4, 8):match(".* in") ~= lantern:match(".* in"),
    "a snuffed lantern has its own look")
nes.check.that(view.colour(SAPPER_COAT) ~= lit_coat, "the hidden sapper changes colour")

sapper.undo()
check_light("after an undo")
nes.check.equal(view.cell(4, 8), lantern, "the lantern after an undo")
nes.check.equal(view.colour(SAPPER_COAT), lit_coat, "the sapper's colour back in the light")
watchdog.lag.check_none()
