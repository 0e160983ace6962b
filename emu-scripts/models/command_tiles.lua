-- Which tiles and palette a view should have at each place on the map, worked out from the rules'
-- state and the converted art.
local nes = require("nes")
local files = require("lib.files")
local land = require("models.command_land")
local options = require("lib.options")

local K = nes.constants
local SHEET_WIDTH, SHEET_COLUMNS = 16, 8
local LAND, INDIGO, VERMILION, REMEMBERED = 0, 1, 2, 3
local SCATTER_WIDTH, SCATTER_CELLS = 20, 128
local CREST_WIDTH, CREST_TILES = 4, 8

local tiles = { FIRST_SHADOW = 226, SHADOWS = 14, FIRST_VEIN = 240, FIRST_BRIGHT_VEIN = 248 }

local function read_sheet(name)
    local stem = nes.build .. "/chr/tiles/" .. name
    return { map = files.read(stem .. ".map"), groups = files.read(stem .. ".groups"), first = 0 }
end
local WORLD, FRONTIER = read_sheet("command"), read_sheet("frontier")

-- Cells of the world's sheet, as {column, row}.
local BUILDINGS = {
    [K.BUILDING_SHRINE] = { 2, 9 }, [K.BUILDING_GEM_PIT] = { 3, 9 },
    [K.BUILDING_OIL_PUMP] = { 4, 9 }, [K.BUILDING_LAMP] = { 5, 9 }, [K.BUILDING_HOUSE] = { 6, 9 },
    [K.BUILDING_WALL] = { 7, 9 }, [K.BUILDING_KEEP] = { 0, 10 },
    [K.BUILDING_BARRACKS] = { 2, 10 }, [K.BUILDING_ARSENAL] = { 4, 10 },
    [K.BUILDING_TURRET] = { 0, 12 }, [K.BUILDING_BANNER] = { 1, 12 },
    [K.BUILDING_GARDEN] = { 2, 12 }, [K.BUILDING_MIRROR] = { 3, 12 },
    [K.BUILDING_STEAM_PLANT] = { 4, 12 }, [K.BUILDING_BATTERY] = { 5, 12 },
}
local DOORS = { { 0, 8 }, { 2, 8 }, { 4, 8 }, { 6, 8 }, { 0, 9 } }
local PLAN, SCAFFOLDING = { 6, 10 }, { 7, 10 }
local BARE, VENT, CABLE, STUMPS, SHOOTS = { 0, 0 }, { 0, 4 }, { 1, 4 }, { 0, 7 }, { 1, 7 }
local GRASSES = {
    { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 }, { 4, 0 }, { 5, 0 }, { 6, 0 }, { 7, 0 },
    { 2, 4 }, { 3, 4 }, { 4, 4 }, { 5, 4 }, { 6, 4 }, { 7, 4 },
}
local WALL_ROW, UNSEEN_ROW = 5, 6
local VARIANT_OF = { [1] = 6, [2] = 7, [4] = 5 }

-- And of Frontier's.
local FLAG, PIT, LAID_MINE, TENT = { 0, 1 }, { 1, 1 }, { 2, 1 }, { 3, 1 }
local COVERED_COLUMN, GROUND_ROW = 4, 3
local GROUND_COLUMNS = {
    [K.BIOME_MEADOW] = { 7 }, [K.BIOME_GROVE] = { 5, 6, 7 }, [K.BIOME_MARSH] = { 0, 1, 2 },
    [K.BIOME_ASH] = { 3, 4 },
}
-- What land out of reach may look like.
local WILDS = {
    [FRONTIER] = { { 4, 1 }, { 5, 1 }, { 6, 1 }, { 7, 1 }, { 0, 2 }, { 1, 2 }, { 4, 2 } },
    [WORLD] = { { 0, 1 }, { 5, 1 }, { 0, 3 }, { 4, 3 } },
}

-- From the first tile of shadow: the upper tile of each, by the height of what casts it.
local FALLING_EAST, FALLING_WEST, FAR_EAST, FAR_WEST, FALLING_SOUTH = { 0, 4 }, { 2, 6 }, 8, 10, 12

tiles.in_sight = land.in_sight

-- So many tiles right of and below the top left of a cell of a sheet.
local function tile_of(cell, across, down, sheet)
    sheet = sheet or WORLD
    local place = (cell[2] * 2 + down) * SHEET_WIDTH + cell[1] * 2 + across
    return sheet.first + sheet.map:byte(place + 1)
end

local function palette_of(cell, sheet)
    return sheet.groups:byte(cell[2] * SHEET_COLUMNS + cell[1] + 1)
end

FRONTIER.first = tile_of({ 0, WALL_ROW }, 0, 0)

local function last_tile(sheet)
    return sheet.first + math.max(sheet.map:byte(1, -1))
end

assert(last_tile(WORLD) < tiles.FIRST_SHADOW, "command.png has too many tiles")
assert(last_tile(FRONTIER) < tile_of(BUILDINGS[K.BUILDING_KEEP], 0, 0),
    "frontier.png has too many tiles")

-- By tile of fog: whether it has an edge of cloud at its cell's side, and at its top or bottom.
tiles.FOG = {}
for column = 0, 4 do
    for quarter = 0, 3 do
        tiles.FOG[tile_of({ column, UNSEEN_ROW }, quarter % 2, math.floor(quarter / 2))] =
            { across = column == 0 or column == 2, down = column <= 1 }
    end
end

local function joined_column(joins, x, y, right, lower)
    local dx, dy = 2 * right - 1, 2 * lower - 1
    local side, vertical = joins(x + dx, y), joins(x, y + dy)
    if side and vertical then
        return joins(x + dx, y + dy) and 4 or 3
    end
    return side and 1 or vertical and 2 or 0
end

local function shadow(side, x, y, right, lower)
    local outward = 2 * right - 1
    local near, far = land.height(side, x + outward, y), land.height(side, x - outward, y)
    if near then
        return tiles.FIRST_SHADOW + (right == 1 and FALLING_WEST or FALLING_EAST)[near] + lower
    elseif far == land.TALL then
        return tiles.FIRST_SHADOW + (right == 1 and FAR_EAST or FAR_WEST) + lower
    elseif lower == 0 and land.height(side, x, y - 1) then
        return tiles.FIRST_SHADOW + FALLING_SOUTH + right
    end
end

local function grass(side, x, y, right, lower)
    local found = { shadow(side, x, y, right, lower) }
    for index, look in ipairs(found[1] and {} or GRASSES) do
        found[index] = tile_of(look, right, lower)
    end
    return found, LAND
end

-- Out of sight, its door must be dark.
local function mine(across, down, is_in_sight)
    if down < 2 then
        local dull = tiles.FIRST_VEIN + down * CREST_WIDTH + across
        return { dull, dull + CREST_TILES }, VERMILION
    end
    local found = {}
    for stage = 1, is_in_sight and #DOORS or 1 do
        found[stage] = tile_of(DOORS[stage], across, down - 2)
    end
    return found, VERMILION
end

local function building(known, tile_x, tile_y, is_in_sight)
    local across, down = tile_x - 2 * known.left, tile_y - 2 * known.top
    if known.kind == K.BUILDING_MINE then
        return mine(across, down, is_in_sight)
    elseif known.kind == K.BUILDING_MONUMENT then
        return { tiles.FIRST_VEIN + down * CREST_WIDTH + across }, LAND
    elseif known.stage == K.STAGE_PLAN then
        return { tile_of(PLAN, across % 2, down % 2) }, INDIGO
    end
    local rows = 2 * known.size
    local scaffold_row = rows - 1
        - math.floor((known.stage - K.STAGE_RISING) * rows / K.RISING_STAGES)
    local finished = known.kind == K.BUILDING_TENT and tile_of(TENT, across, down, FRONTIER)
        or tile_of(BUILDINGS[known.kind], across, down)
    local tile = down > scaffold_row and finished
        or tile_of(down == scaffold_row and SCAFFOLDING or PLAN, across % 2,
            down == scaffold_row and 0 or down % 2)
    return { tile }, INDIGO + known.owner
end

local function cable(side, x, y, right, lower)
    local is_joined = right == lower or land.takes_cable(side, x + right, y + lower)
    return { is_joined and tile_of(CABLE, right, lower) or tile_of(BARE, right, 0) }, LAND
end

local function terrain(side, x, y, right, lower)
    local cell, kind, is_felled = land.cell(x, y), land.known_terrain(side, x, y)
    if cell == K.CELL_CABLE then
        return cable(side, x, y, right, lower)
    elseif is_felled then
        local is_new = bit.band(cell, K.CELL_NEWLY_FELLED) ~= 0
        return { tile_of(is_new and STUMPS or SHOOTS, right, lower) }, LAND
    elseif not kind or kind == K.TERRAIN_GRASS then
        return grass(side, x, y, right, lower)
    elseif kind == K.TERRAIN_VENT then
        return { tile_of(VENT, right, lower) }, LAND
    end
    local row = kind >= K.TERRAIN_WALL and WALL_ROW or kind
    local column = joined_column(function(...) return land.terrain(...) == kind end, x, y, right,
        lower)
    return { tile_of({ column, row }, right, lower),
        tile_of({ VARIANT_OF[column] or column, row }, right, lower) },
        kind >= K.TERRAIN_WALL and INDIGO + kind - K.TERRAIN_WALL or palette_of({ 0, row }, WORLD)
end

-- The cell of Frontier's sheet that stands for a cell of the map, unless it is scenery or is
-- drawn as anywhere else.
local function frontier_look(x, y)
    local cell = land.cell(x, y)
    if cell == K.TERRAIN_COVERED + K.CELL_FLAGGED then
        return FLAG
    elseif cell == K.CELL_LAID_MINE then
        return LAID_MINE
    elseif cell == K.TERRAIN_GRASS then
        local number = land.number(x, y)
        return land.is_mined(x, y) and PIT or number and { number - 1, 0 }
    end
end

local function covered(x, y, right, lower)
    local found, column = {}, COVERED_COLUMN + land.biome(x, y)
    local own = { [FRONTIER] = { { column, 1 }, { column, 2 } } }
    for sheet, looks in pairs(land.in_sight(0, x, y) and own or WILDS) do
        for _, look in ipairs(looks) do
            found[#found + 1] = tile_of(look, right, lower, sheet)
        end
    end
    return found, palette_of({ column, 1 }, FRONTIER)
end

-- Grass, or unless something is beside it one of the biome's own looks, each in its own palette.
local function biome_ground(x, y, right, lower)
    local found, palettes = grass(0, x, y, right, lower), {}
    local is_bare = land.cell(x - 1, y) ~= K.TERRAIN_GRASS or land.cell(x + 1, y) ~= K.TERRAIN_GRASS
    for index in ipairs(found) do
        palettes[index] = LAND
    end
    for _, column in ipairs(is_bare and {} or GROUND_COLUMNS[land.biome(x, y)]) do
        local look, index = { column, GROUND_ROW }, #found + 1
        palettes[index] = palette_of(look, FRONTIER)
        found[index] = palettes[index] == LAND and shadow(0, x, y, right, lower)
            or tile_of(look, right, lower, FRONTIER)
    end
    return found, palettes
end

local function choose(side, tile_x, tile_y)
    local x, y = math.floor(tile_x / 2), math.floor(tile_y / 2)
    local right, lower = tile_x % 2, tile_y % 2
    local function is_unseen(...)
        return not land.is_seen(side, ...)
    end
    if land.has_option(K.MAP_FRONTIER) then
        local look = frontier_look(x, y)
        if look then
            return { tile_of(look, right, lower, FRONTIER) }, palette_of(look, FRONTIER)
        elseif land.terrain(x, y) == K.TERRAIN_COVERED then
            return covered(x, y, right, lower)
        elseif land.cell(x, y) == K.TERRAIN_GRASS then
            return biome_ground(x, y, right, lower)
        end
    elseif is_unseen(x, y) then
        local column = joined_column(is_unseen, x, y, right, lower)
        return { tile_of({ column, UNSEEN_ROW }, right, lower) }, REMEMBERED
    end
    local known = land.building(side, x, y)
    if known then
        return building(known, tile_x, tile_y, land.in_sight(side, x, y))
    end
    return terrain(side, x, y, right, lower)
end

-- What a side's view may have at a tile of the map, as the cartridge picks a variant: a list of
-- {tile, palette}.
function tiles.at(side, tile_x, tile_y)
    local found, palettes = choose(side, tile_x, tile_y)
    local is_in_sight = land.in_sight(side, math.floor(tile_x / 2), math.floor(tile_y / 2))
    for index, tile in ipairs(found) do
        local palette = type(palettes) == "table" and palettes[index] or palettes
        found[index] = { tile = tile, palette = is_in_sight and palette or REMEMBERED }
    end
    return found
end

local patch, strip_source = "", files.read(options.root .. "/rom/screens/command/view_strip.s")
for kinds in strip_source:gmatch('GRASS "(%x+)"') do
    patch = patch .. kinds
end

-- Which of the grasses lies on a cell, counted from 0. Other terrain varies on the odd ones.
local function scatter(x, y)
    local at = (y * SCATTER_WIDTH + x) % SCATTER_CELLS + 1
    return tonumber(patch:sub(at, at), 16)
end

-- The one tile that a map of Command has there, while its mines are dark.
function tiles.chosen(side, tile_x, tile_y)
    local x, y = math.floor(tile_x / 2), math.floor(tile_y / 2)
    local found = choose(side, tile_x, tile_y)
    return found[land.building(side, x, y) and 1 or scatter(x, y) % #found + 1]
end

return tiles
