-- Watches one base from dawn into the night. Given a folder, it saves four pictures there.
-- run: --pack tests/maps/sundial.map
local camera = require("lib.camera")
local commander = require("players.commander")[1]
local files = require("lib.files")
local land = require("models.command_land")
local nes = require("nes")
local picture = require("models.command_picture")
local tiles = require("models.command_tiles")
local view = require("models.command_view")
local watchdog = require("watchdog")

local K, check = nes.constants, nes.check
local CELL, COLUMNS, ROWS, FRAMES_AN_HOUR = 16, 16, 12, 3 * K.TICKS_PER_HOUR
local DAWN, DUSK, NIGHT = 12, K.HOUR_NIGHT - 14, K.HOUR_NIGHT + 12
local SHADE, GRASS = 1, 2 -- in the land's palette
local HOUSE, BARRACKS = { left = 2, right = 2, row = 2 }, { left = 5, right = 6, row = 2 }
local GATE_X, GATE_Y = 13, 6

nes.wait_until(function() return nes.read("_ticks_done") > 0 and nes.read("_view_count") == 1
    and nes.read("_palette_brightness") == K.PALETTE_BRIGHT end, 600, "the match")
commander:point_at_cell(9, 4)
local place = view.all()[1]
check.equal(place.x + place.y, 0, "the view's corner")

-- The bars are colour 3 on colour 1, and the grass must not jump from light to dark.
local function lightness(entry)
    return math.floor(nes.read("_palette", entry) / 16)
end
local grass, changed_in, grasses = nes.read("_palette", GRASS), 0, 0
nes.each_frame(function()
    for first = 0, 8, 4 do
        check.between(lightness(first + 3) - lightness(first + 1), 2, 3, "a bar's contrast")
    end
    if nes.read("_palette", GRASS) ~= grass then
        check.between(lightness(GRASS) - math.floor(grass / 16), -1, 1, "the grass's step")
        check.that(changed_in == 0 or nes.frame() - changed_in > 3 * FRAMES_AN_HOUR,
            "a colour lasts")
        grass, changed_in, grasses = nes.read("_palette", GRASS), nes.frame(), grasses + 1
    end
end)

local function check_roofs()
    local shaded = 0
    for tile_y = 0, 2 * ROWS - 1 do
        for tile_x = 0, 2 * COLUMNS - 1 do
            local tile = view.tile_at(place, tile_x, tile_y) - tiles.FIRST_SHADOW
            if tile >= 0 and tile < tiles.SHADOWS then
                check.equal(land.cell(math.floor(tile_x / 2), math.floor(tile_y / 2)),
                    K.TERRAIN_GRASS, "what a shadow falls on")
                shaded = shaded + 1
            end
        end
    end
    check.between(shaded, 40, math.huge, "the tiles that take a shadow")
end

local TILE_BYTES, PLANE_BYTES = 16, 8
local unshaded = files.read(nes.build .. "/chr/frames/command_shadows.chr")
    :sub(-tiles.SHADOWS * TILE_BYTES)

-- The weeds that grow under a shadow have its colour.
local function is_weed(shadow, column, row)
    local at = shadow * TILE_BYTES + row % 8 + 1
    local plain = bit.band(bit.bnot(unshaded:byte(at)), unshaded:byte(at + PLANE_BYTES))
    return bit.band(plain, 2 ^ (7 - column % 8)) == 0
end

-- How many lines of pixels beside a cell have any shade in them.
local function length(x, y, across, down)
    local shade, lines = nes.read("_palette", SHADE), {}
    local left, top, count = (x + across) * CELL, place.first_line + (y + down) * CELL, 0
    for pixel = 0, CELL * (down > 0 and CELL / 2 or CELL) - 1 do
        local column, row = pixel % CELL, math.floor(pixel / CELL)
        local shadow = view.tile_at(place, (left + column - column % 8) / 8,
            2 * (y + down) + math.floor(row / 8)) - tiles.FIRST_SHADOW
        if shadow >= 0 and not is_weed(shadow, column, row)
            and nes.pixel(left + column, top + row) == shade then
            local line = down > 0 and row or column
            count, lines[line] = count + (lines[line] and 0 or 1), true
        end
    end
    return count
end

local function shadows_of(building)
    return {
        west = length(building.left, building.row, -1, 0),
        east = length(building.right, building.row, 1, 0),
        south = length(building.left, building.row, 0, 1),
    }
end

-- Returns the shadows of a low building and of a tall one.
local function look_at(hour, name)
    nes.wait_until(function() return nes.read("command.sun.hour") == hour end,
        K.HOUR_NIGHT * FRAMES_AN_HOUR, name)
    nes.wait(FRAMES_AN_HOUR / 2)
    picture.forget()
    picture.check({ place }, 1)
    check_roofs()
    local low, tall = shadows_of(HOUSE), shadows_of(BARRACKS)
    if nes.arguments[1] then
        camera.shoot("command-" .. name)
    end
    return low, tall
end

local low, tall = look_at(DAWN, "dawn")
check.between(tall.west, 14, 16, "a tall shadow at dawn")
check.between(low.west, 6, 8, "a low shadow at dawn")
check.equal(low.east + tall.east, 0, "the shade to the east at dawn")

low, tall = look_at(K.HOUR_NOON, "noon")
check.between(math.max(low.west, low.east, tall.west, tall.east), 0, 3, "a shadow aside at noon")
check.between(math.min(low.south, tall.south), 3, 6, "a shadow below at noon")

low, tall = look_at(DUSK, "dusk")
check.between(tall.east, 14, 16, "a tall shadow at dusk")
check.between(low.east, 6, 8, "a low shadow at dusk")
check.equal(low.west + tall.west, 0, "the shade to the west at dusk")

low, tall = look_at(NIGHT, "night")
check.equal(low.west + low.east + low.south + tall.west + tall.east + tall.south, 0,
    "the shade at night")
check.that(tiles.in_sight(0, GATE_X + 1, GATE_Y - 2)
    and not tiles.in_sight(0, GATE_X + 2, GATE_Y - 2), "the lamp's light turns the end of the wall")
check.between(grasses, 5, 8, "the colours that the grass has had")
watchdog.lag.check_none()
