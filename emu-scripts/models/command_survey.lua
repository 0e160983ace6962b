-- How many distinct tiles Command's views show, wherever on the map they are.
local land = require("models.command_land")
local nes = require("nes")
local tiles = require("models.command_tiles")

local survey = {}

local TILE, TILE_BYTES, VIEW_COLUMNS, VIEW_ROWS = 8, 16, 32, 24

local function pixels_at(side, tile_x, tile_y)
    return ppu.readbyterange(tiles.chosen(side, tile_x, tile_y) * TILE_BYTES, TILE_BYTES)
end

-- For the views of models.command_view, each under its fog.
function survey.count(places)
    local seen, count = {}, 0
    for _, place in ipairs(places) do
        for y = math.floor(place.y / TILE), math.ceil((place.y + place.height) / TILE) - 1 do
            for x = math.floor(place.x / TILE), math.ceil(place.x / TILE) + VIEW_COLUMNS - 1 do
                local pixels = pixels_at(place.side, x, y)
                count, seen[pixels] = count + (seen[pixels] and 0 or 1), true
            end
        end
    end
    return count
end

-- The pixels of each tile, and how many columns and rows there are.
local function explored_map()
    local columns, rows = 2 * nes.read("command.level.width"), 2 * nes.read("command.level.height")
    local map = {}
    land.is_explored = true
    for y = 0, rows - 1 do
        map[y] = {}
        for x = 0, columns - 1 do
            map[y][x] = pixels_at(0, x, y)
        end
    end
    land.is_explored = false
    return map, columns, rows
end

-- The lowest count once all is explored, and the cell at that view's top left. A view that lies
-- between tiles shows all that one of these does, and more.
function survey.barest()
    local map, columns, rows = explored_map()
    local fewest, barest_x, barest_y = math.huge, 0, 0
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

local function half_view(map, left, top)
    local shown, count = {}, 0
    for y = top, top + VIEW_ROWS / 2 - 1 do
        for x = left, left + VIEW_COLUMNS - 1 do
            count, shown[map[y][x]] = count + (shown[map[y][x]] and 0 or 1), true
        end
    end
    return { shown = shown, count = count }
end

-- The counts of a split screen once all is explored, lowest first: for each pair of places, taken
-- at every cell down and every second cell across.
function survey.split()
    local map, columns, rows = explored_map()
    local halves, counts = {}, {}
    for top = 0, rows - VIEW_ROWS / 2, 2 do
        for left = 0, columns - VIEW_COLUMNS, 4 do
            halves[#halves + 1] = half_view(map, left, top)
        end
    end
    for first, one in ipairs(halves) do
        for second = first, #halves do
            local count = one.count
            for pixels in pairs(halves[second].shown) do
                count = count + (one.shown[pixels] and 0 or 1)
            end
            counts[#counts + 1] = count
        end
    end
    table.sort(counts)
    return counts
end

return survey
