-- Where Command's views are, and whether the nametables hold what each should show.
local nes = require("nes")
local tiles = require("models.command_tiles")

local view = { WIDTH = 256 }

local CELL, RING_ROWS, RING_COLUMNS, STRIP_TILES = 16, 28, 64, 8

-- Each is {number, x, y, height, first_line, side}, in pixels, and the tiles by which Frontier's
-- shifts have turned its ring.
function view.all()
    local views = {}
    for number = 0, nes.read("_view_count") - 1 do
        views[number + 1] = {
            number = number,
            x = nes.read_word("_view_x", number), y = nes.read_word("_view_y", number),
            height = nes.read("_view_height"), first_line = nes.read("_view_top", number),
            side = nes.read("_view_sides", number),
            turn_x = nes.read("_ring_strip_turn") * STRIP_TILES,
            turn_y = nes.read("_ring_row_turn"),
        }
    end
    return views
end

-- The tile at a tile of the map, and its palette.
function view.tile_at(place, tile_x, tile_y)
    local rows = RING_ROWS / nes.read("_view_count")
    tile_x, tile_y = (tile_x + place.turn_x) % RING_COLUMNS, tile_y + place.turn_y
    local row, column = place.number * rows + tile_y % rows, tile_x % 32
    local nametable = 0x2000 + 0x400 * math.floor(tile_x / 32)
    local attributes = ppu.readbyte(nametable + 0x3C0 + math.floor(row / 4) * 8
        + math.floor(column / 4))
    return ppu.readbyte(nametable + row * 32 + column),
        math.floor(attributes / 2 ^ (bit.band(row, 2) * 2 + bit.band(column, 2))) % 4
end

-- Whether the view has yet to draw the discovery of a cell, or of another in its strip.
function view.is_veiled(place, x, y)
    local rows = RING_ROWS / nes.read("_view_count")
    local row = place.number * rows + (2 * y + 1 + place.turn_y) % rows
    return bit.band(nes.read("rings.untinted", row), 2 ^ math.floor(2 * x / STRIP_TILES)) ~= 0
end

-- The looks of a mine whose top left cell is given: its door and pool as a string, and the stage of
-- its veins.
function view.mine_at(place, x, y)
    local door = {}
    for tile = 0, 7 do
        door[tile + 1] = view.tile_at(place, 2 * x + tile % 4, 2 * y + 2 + math.floor(tile / 4))
    end
    local stage = 0
    for across = 1, 3 do -- each of these is bright from a different stage
        local is_bright = view.tile_at(place, 2 * x + across, 2 * y) >= tiles.FIRST_BRIGHT_VEIN
        stage = stage + (is_bright and 1 or 0)
    end
    return table.concat(door, " "), stage
end

local function is_right(place, tile_x, tile_y)
    local left, top = tile_x * CELL / 2 - place.x, tile_y * CELL / 2 - place.y
    if left <= -CELL / 2 or left >= view.WIDTH or top <= -CELL / 2 or top >= place.height then
        return true
    end
    local tile, palette = view.tile_at(place, tile_x, tile_y)
    for _, choice in ipairs(tiles.at(place.side, tile_x, tile_y)) do
        if choice.tile == tile and choice.palette == palette then
            return true
        end
    end
    return false
end

-- Whether as much of a cell as is in the view is as it should be.
function view.shows_cell(place, x, y)
    return is_right(place, 2 * x, 2 * y) and is_right(place, 2 * x + 1, 2 * y)
        and is_right(place, 2 * x, 2 * y + 1) and is_right(place, 2 * x + 1, 2 * y + 1)
end

return view
