-- What a side knows of each cell of Command's map, from the rules' state.
local nes = require("nes")

local K = nes.constants
local MAP_SIZE = K.MAP_SIZE

-- While `is_explored` is set, each side knows the whole map and all that stands on it.
local land = { LOW = 1, TALL = 2, is_explored = false }

local HEIGHTS_OF_TERRAIN = {
    [K.TERRAIN_ROCK] = land.LOW, [K.TERRAIN_BAMBOO] = land.TALL, [K.TERRAIN_WALL] = land.LOW,
    [K.TERRAIN_SECOND_WALL] = land.LOW,
}
local IS_TALL = {
    [K.BUILDING_KEEP] = true, [K.BUILDING_BARRACKS] = true, [K.BUILDING_ARSENAL] = true,
    [K.BUILDING_TURRET] = true, [K.BUILDING_MONUMENT] = true,
}

function land.has_option(option)
    return bit.band(nes.read("command.level.options"), option) ~= 0
end

local function is_on_map(x, y)
    return x >= 0 and x < MAP_SIZE and y >= 0 and y < MAP_SIZE
end

local function in_plane(plane, side, x, y)
    if x < 0 or x >= MAP_SIZE then
        return false
    end
    local at = side * K.FOG_SIDE_BYTES + math.floor(x / 8) * MAP_SIZE
    return bit.band(nes.read(plane, at + math.max(0, math.min(y, MAP_SIZE - 1))), 2 ^ (x % 8)) ~= 0
end

function land.in_sight(side, x, y)
    return in_plane("command.fog.sight", side, x, y)
end

function land.is_seen(side, x, y)
    return land.is_explored or in_plane("command.fog.seen", side, x, y)
end

-- Frontier keeps its mines where the second side's fog would be.
function land.is_mined(x, y)
    return land.is_seen(1, x, y)
end

-- Beyond the map's edge, the cell at the edge.
function land.cell(x, y)
    x, y = math.max(0, math.min(x, MAP_SIZE - 1)), math.max(0, math.min(y, MAP_SIZE - 1))
    return bit.band(nes.read("command.level.cells", y * MAP_SIZE + x), bit.bnot(K.CELL_FLOODED))
end

-- False under a building.
function land.terrain(x, y)
    local cell = land.cell(x, y)
    return cell < K.CELL_IS_BUILDING and cell % (K.CELL_TERRAIN_MASK + 1)
end

-- The terrain as the side last saw it, and whether bamboo is known to have been felled there.
function land.known_terrain(side, x, y)
    local cell, kind = land.cell(x, y), land.terrain(x, y)
    local is_noticed = land.is_explored or bit.band(cell, K.CELL_NOTICED_BY_FIRST * 2 ^ side) ~= 0
    if kind == K.TERRAIN_GRASS and bit.band(cell, K.CELL_NOTICED) ~= 0 then
        return is_noticed and kind or K.TERRAIN_BAMBOO, is_noticed
    elseif (kind == K.TERRAIN_WALL or kind == K.TERRAIN_SECOND_WALL) and not is_noticed then
        return K.TERRAIN_GRASS
    end
    return kind
end

-- The building on a cell, if the side knows of one: {kind, owner, stage, left, top, size}.
-- A mine or a monument has no owner.
function land.building(side, x, y)
    local cell = land.cell(x, y)
    if cell < K.CELL_IS_BUILDING then
        return nil
    end
    local slot = cell % (K.CELL_SLOT_MASK + 1)
    local piece = K.MAX_UNITS + slot
    local middle = nes.read("command.pieces.x", piece)
    local found = {
        kind = nes.read("command.pieces.kind", piece), stage = K.STAGE_FINISHED,
        left = math.floor(middle / K.PACES_PER_CELL), size = (middle % K.PACES_PER_CELL + 1) / 4,
        top = math.floor(nes.read("command.pieces.y", piece) / K.PACES_PER_CELL),
    }
    if slot < K.FIRST_MINE_SLOT or slot >= K.SECOND_SIDE_BIT then
        found.owner = math.floor(slot / K.SECOND_SIDE_BIT)
        local is_plain = found.owner == side or land.is_explored or land.has_option(K.MAP_FRONTIER)
        found.stage = nes.read(is_plain and "command.buildings.stage"
            or "command.buildings.known_stage", slot)
    end
    return found.stage ~= K.STAGE_UNKNOWN and found or nil
end

function land.takes_cable(side, x, y)
    local building = land.building(side, x, y)
    return is_on_map(x, y) and (land.cell(x, y) == K.CELL_CABLE or building and building.owner)
end

-- Of the shadow that a cell casts in the side's view, or nil.
function land.height(side, x, y)
    if not is_on_map(x, y) or not land.is_seen(side, x, y) then
        return nil
    end
    local building = land.building(side, x, y)
    if not building then
        return HEIGHTS_OF_TERRAIN[land.known_terrain(side, x, y)]
    elseif building.stage == K.STAGE_FINISHED and building.kind ~= K.BUILDING_LAMP
        and y == building.top + building.size - 1 then
        return IS_TALL[building.kind] and land.TALL or land.LOW
    end
end

-- Frontier's number on an opened cell, or nil where there is none to show.
function land.number(x, y)
    local mines, covered = 0, 0
    for near_y = y - 1, y + 1 do
        for near_x = x - 1, x + 1 do
            mines = mines + (land.is_mined(near_x, near_y) and 1 or 0)
            covered = covered + (land.is_seen(0, near_x, near_y) and 0 or 1)
        end
    end
    return mines > 0 and covered > 0 and mines or nil
end

function land.biome(x, y)
    return nes.read("command.fields.room.lent.frontier.biome",
        math.floor(x / K.CHUNK_SIZE) * K.WINDOW_SPAN + math.floor(y / K.CHUNK_SIZE))
end

return land
