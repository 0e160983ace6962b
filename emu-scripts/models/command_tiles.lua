-- Which tiles and palette a view should have at each place on the map, worked out from the rules'
-- state and the converted art.
local nes = require("nes")
local files = require("lib.files")

local K = nes.constants
local MAP_SIZE, SHEET_WIDTH = K.MAP_SIZE, 16
local INDIGO, VERMILION, REMEMBERED = 1, 2, 3
local FIRST_VEIN_TILE, VEIN_STAGES, CREST_WIDTH, CREST_TILES = 224, 4, 4, 8

local sheet = files.read(nes.build .. "/chr/tiles/command.map")
local groups = files.read(nes.build .. "/chr/tiles/command.groups")

-- Cells of the sheet, as {column, row}.
local BUILDINGS = {
    [K.BUILDING_KEEP] = { 0, 8 }, [K.BUILDING_BARRACKS] = { 2, 8 }, [K.BUILDING_ARSENAL] = { 4, 8 },
    [K.BUILDING_HOUSE] = { 0, 10 }, [K.BUILDING_TURRET] = { 1, 10 },
    [K.BUILDING_SHRINE] = { 2, 10 }, [K.BUILDING_GEM_PIT] = { 3, 10 },
    [K.BUILDING_OIL_PUMP] = { 4, 10 }, [K.BUILDING_BANNER] = { 5, 10 },
    [K.BUILDING_GARDEN] = { 6, 10 }, [K.BUILDING_WALL] = { 7, 10 },
}
local DOORS = { { 0, 12 }, { 2, 12 }, { 4, 12 }, { 6, 12 }, { 0, 13 } }
local PLAN, SCAFFOLDING = { 0, 11 }, { 1, 11 }
local VENT, STUMPS, SHOOTS = { 0, 6 }, { 1, 6 }, { 2, 6 }
local WALL_ROW, UNSEEN_ROW = 4, 5
local VARIANT_OF = { [1] = 6, [2] = 7, [4] = 5 }

local tiles = {}

local function in_plane(plane, side, x, y)
    if x < 0 or x >= MAP_SIZE then
        return false
    end
    local at = side * K.FOG_SIDE_BYTES + math.floor(x / 8) * MAP_SIZE
    return bit.band(nes.read(plane, at + math.max(0, math.min(y, MAP_SIZE - 1))), 2 ^ (x % 8)) ~= 0
end

function tiles.in_sight(side, x, y)
    return in_plane("command.fog.sight", side, x, y)
end

local function cell_at(x, y)
    x, y = math.max(0, math.min(x, MAP_SIZE - 1)), math.max(0, math.min(y, MAP_SIZE - 1))
    return nes.read("command.level.cells", y * MAP_SIZE + x)
end

local function terrain(x, y)
    local cell = cell_at(x, y)
    return cell < K.CELL_IS_BUILDING and cell % (K.CELL_TERRAIN_MASK + 1)
end

-- So many tiles right of and below the top left of a cell of the sheet.
local function tile_of(cell, across, down)
    return sheet:byte((cell[2] * 2 + down) * SHEET_WIDTH + cell[1] * 2 + across + 1)
end

local function joined_column(joins, x, y, right, lower)
    local dx, dy = 2 * right - 1, 2 * lower - 1
    local side, vertical = joins(x + dx, y), joins(x, y + dy)
    if side and vertical then
        return joins(x + dx, y + dy) and 4 or 3
    end
    return side and 1 or vertical and 2 or 0
end

local function grass(right, lower)
    local found = {}
    for column = 0, 7 do
        found[column + 1] = tile_of({ column, 0 }, right, lower)
    end
    return found, 0
end

-- Out of sight, its door must be dark.
local function mine(across, down, is_in_sight)
    local found = {}
    for stage = 1, down < 2 and VEIN_STAGES or is_in_sight and #DOORS or 1 do
        found[stage] = down >= 2 and tile_of(DOORS[stage], across, down - 2)
            or FIRST_VEIN_TILE + (stage - 1) * CREST_TILES + down * CREST_WIDTH + across
    end
    return found, VERMILION
end

local function building(side, slot, tile_x, tile_y, is_in_sight)
    local piece, owner = K.MAX_UNITS + slot, math.floor(slot / K.SECOND_SIDE_BIT)
    local kind, middle = nes.read("command.pieces.kind", piece), nes.read("command.pieces.x", piece)
    local across = tile_x - 2 * math.floor(middle / K.PACES_PER_CELL)
    local down = tile_y - 2 * math.floor(nes.read("command.pieces.y", piece) / K.PACES_PER_CELL)
    if kind == K.BUILDING_MINE then
        return mine(across, down, is_in_sight)
    end
    local stages = owner == side and "command.buildings.stage" or "command.buildings.known_stage"
    local stage = nes.read(stages, slot)
    if stage == K.STAGE_UNKNOWN then
        return grass(across % 2, down % 2)
    elseif stage == K.STAGE_PLAN then
        return { tile_of(PLAN, across % 2, down % 2) }, INDIGO
    end
    local rows = (middle % K.PACES_PER_CELL + 1) / 2
    local scaffold_row = rows - 1 - math.floor((stage - K.STAGE_RISING) * rows / K.RISING_STAGES)
    local tile = down > scaffold_row and tile_of(BUILDINGS[kind], across, down)
        or tile_of(down == scaffold_row and SCAFFOLDING or PLAN, across % 2,
            down == scaffold_row and 0 or down % 2)
    return { tile }, INDIGO + owner
end

local function land(side, x, y, right, lower)
    local cell, kind = cell_at(x, y), terrain(x, y)
    local is_noticed = bit.band(cell, K.CELL_NOTICED_BY_FIRST * 2 ^ side) ~= 0
    if kind == K.TERRAIN_GRASS and bit.band(cell, K.CELL_NOTICED) ~= 0 then
        if is_noticed then
            local is_new = bit.band(cell, K.CELL_NEWLY_FELLED) ~= 0
            return { tile_of(is_new and STUMPS or SHOOTS, right, lower) }, 0
        end
        kind = K.TERRAIN_BAMBOO
    elseif kind == K.TERRAIN_GRASS or (kind >= K.TERRAIN_WALL and not is_noticed) then
        return grass(right, lower)
    elseif kind == K.TERRAIN_VENT then
        return { tile_of(VENT, right, lower) }, 0
    end
    local row = math.min(kind, WALL_ROW)
    local column = joined_column(function(...) return terrain(...) == kind end, x, y, right, lower)
    return { tile_of({ column, row }, right, lower),
        tile_of({ VARIANT_OF[column] or column, row }, right, lower) },
        kind >= K.TERRAIN_WALL and INDIGO + kind - K.TERRAIN_WALL or groups:byte(row * 8 + 1)
end

-- The tiles that a side's view may have at a tile of the map, as the cartridge picks a variant, and
-- their palette.
function tiles.at(side, tile_x, tile_y)
    local x, y = math.floor(tile_x / 2), math.floor(tile_y / 2)
    local right, lower = tile_x % 2, tile_y % 2
    local function is_unseen(...)
        return not in_plane("command.fog.seen", side, ...)
    end
    if is_unseen(x, y) then
        local column = joined_column(is_unseen, x, y, right, lower)
        return { tile_of({ column, UNSEEN_ROW }, right, lower) }, REMEMBERED
    end
    local is_in_sight = tiles.in_sight(side, x, y)
    local found, palette
    if terrain(x, y) then
        found, palette = land(side, x, y, right, lower)
    else
        found, palette = building(side, cell_at(x, y) % (K.CELL_SLOT_MASK + 1), tile_x, tile_y,
            is_in_sight)
    end
    return found, is_in_sight and palette or REMEMBERED
end

return tiles
