-- How many distinct tiles one view of Command shows, wherever on the map it is.
local land = require("models.command_land")
local nes = require("nes")
local tiles = require("models.command_tiles")

local survey = {}

local TILE, TILE_BYTES, VIEW_COLUMNS, VIEW_ROWS = 8, 16, 32, 24

local function pixels_at(tile_x, tile_y)
    return ppu.readbyterange(tiles.chosen(0, tile_x, tile_y) * TILE_BYTES, TILE_BYTES)
end

-- For a view of models.command_view, under its fog.
function survey.count(place)
    local seen, count = {}, 0
    for y = math.floor(place.y / TILE), math.ceil(place.y / TILE) + VIEW_ROWS - 1 do
        for x = math.floor(place.x / TILE), math.ceil(place.x / TILE) + VIEW_COLUMNS - 1 do
            local pixels = pixels_at(x, y)
            count, seen[pixels] = count + (seen[pixels] and 0 or 1), true
        end
    end
    return count
end

local function explored_map(columns, rows)
    local map = {}
    land.is_explored = true
    for y = 0, rows - 1 do
        map[y] = {}
        for x = 0, columns - 1 do
            map[y][x] = pixels_at(x, y)
        end
    end
    land.is_explored = false
    return map
end

-- The lowest count once all is explored, and the cell at that view's top left. A view that lies
-- between tiles shows all that one of these does, and more.
function survey.barest()
    local columns, rows = 2 * nes.read("command.level.width"), 2 * nes.read("command.level.height")
    local map, fewest, barest_x, barest_y = explored_map(columns, rows), math.huge, 0, 0
    for top = 0, rows - VIEW_ROWS do
        local uses, count = {}, 0
        local function add_column(x, change)
            for y = top, top + VIEW_ROWS - 1 do
                local before = uses[map[y][x]] or 0
                uses[map[y][x]] = before + change
                count = count + ((before == 0 or before + change == 0) and change or 0)
            end
        end
        for right = 0, columns - 1 do
            add_column(right, 1)
            local left = right - VIEW_COLUMNS + 1
            if left >= 0 then
                if count < fewest then
                    fewest, barest_x, barest_y = count, left / 2, top / 2
                end
                add_column(left, -1)
            end
        end
    end
    return fewest, barest_x, barest_y
end

return survey
