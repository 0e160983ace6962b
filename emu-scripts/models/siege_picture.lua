-- Works out the tiles and palette of any cell of Siege's picture from a whole room.
-- A room has a `sky`, a `theme`, and columns from 0. A column has `kinds` and `hollow` by row,
-- its `roof`, and `flashing` rows.
local files = require("lib.files")
local nes = require("nes")

local picture = {}

local C = nes.constants
local COLUMNS, ROWS, SHEET_TILES = 16, 13, 32
local FORTRESSES = { "river_stockade", "cliff_fort", "castle_wall", "night_temple", "iron_works" }
local BORROWED_ON_UNROM = { cliff_fort = "river_stockade", iron_works = "castle_wall" }

-- From sheets.h.
local TURF, EARTH, WAVES, WATER, TIMBER, TRUNK, POST_HEAD, POST = 0, 6, 12, 13, 32, 33, 34, 35
local ORNAMENTS, BACK_WALL, BEAM, SHADE, FIRST_TWIN, FUSE, HANGING_FUSE = 36, 38, 46, 47, 48, 54, 56
local CLEAR_SKY, GROUP_TEXT, GROUP_STONE = 0x2A, 0, 2
local ALONE, ROW, COLUMN, CORNER, INSIDE, SECOND_INSIDE = 0, 1, 2, 3, 4, 5
local SCATTERED = { [2] = true, [5] = true, [8] = true, [13] = true }

picture.OPEN_EXIT = "open exit"

-- Each kind's look, its families, and those that it joins.
local KINDS = {
    [C.CELL_AIR] = { BACK_WALL, "open", "open wet" },
    [C.CELL_BEDROCK] = { 16, "rock", "rock" },
    [C.CELL_EARTH] = { EARTH, "soil", "soil rock" },
    [C.CELL_TIMBER] = { TIMBER, "wood" },
    [C.CELL_MASONRY] = { 22, "wall", "wall" },
    [C.CELL_LADDER] = { 48, "open" },
    [C.CELL_SPIKES] = { 50, "open" },
    [C.CELL_WATER] = { WATER, "wet" },
    [C.CELL_EXIT] = { 44, "open" },
    [picture.OPEN_EXIT] = { 45, "open" },
    [C.CELL_PRIZE] = { 58, "open" },
    [C.CELL_TARGET] = { 30, "" },
    [C.CELL_POWDER] = { 28, "" },
    [C.CELL_RUBBLE] = { 15, "" },
    [C.CELL_LANTERN] = { 60, "open" },
    [C.CELL_BLOCK] = { 14, "" },
    [C.CELL_KEG] = { 52, "open cord" },
    [C.CELL_LIT_KEG] = { 52, "open cord" },
    [C.CELL_FUSE] = { FUSE, "open cord" },
    [C.CELL_LIT_FUSE] = { FUSE, "open cord" },
    [C.CELL_SHAKING] = { 29, "wall" },
    [C.CELL_FALLING] = { 29, "open wall" },
    [C.CELL_BURIED_EXIT] = { 15, "" },
    [C.CELL_BURIED_PRIZE] = { 15, "" },
    [C.CELL_FORD] = { 14, "" },
    [C.CELL_SNUFFED] = { 62, "open" },
}

local sheets = {}
local function sheet_of(theme)
    local name = FORTRESSES[theme + 1]
    name = nes.board == "unrom" and BORROWED_ON_UNROM[name] or name
    local path = nes.build .. "/chr/tiles/" .. name
    sheets[name] = sheets[name]
        or { map = files.read(path .. ".map"), groups = files.read(path .. ".groups") }
    return sheets[name]
end

local function is_any_of(kind, families)
    for family in KINDS[kind][2]:gmatch("%a+") do
        if families:find(family, 1, true) then
            return true
        end
    end
    return false
end

local function wall_look(x, y, is_under_open)
    if x % 4 == 1 then
        return is_under_open and POST or POST_HEAD
    end
    local beat = bit.bxor(y * 4 + math.floor(x / 4), y)
    return x % 4 == 3 and beat % 2 == 1 and ORNAMENTS + math.floor(beat / 2) % 2 or BACK_WALL
end

-- Returns a look, or nil for the backdrop, and a palette if it is not the look's own.
local function look_of(room, x, y)
    local column = room[x]
    local look = KINDS[column.kinds[y]][1]
    local above, below = column.kinds[y - 1] or C.CELL_AIR, column.kinds[y + 1] or C.CELL_AIR
    local is_roofed, is_night = y > column.roof, room.sky == C.SKY_NIGHT
    local is_walled = is_roofed and column.hollow[y]
    if look == BACK_WALL then
        if column.flashing[y] then
            return SHADE, GROUP_STONE
        end
        return is_walled and wall_look(x, y, is_any_of(above, "open"))
            or is_roofed and not is_night and SHADE or nil
    elseif look == EARTH and is_any_of(above, "open wood") and not column.hollow[y - 1] then
        return TURF
    elseif look == WATER and is_any_of(above, "open") then
        return WAVES
    elseif look == TIMBER then
        return is_any_of(below, "open wet") and BEAM or is_any_of(above, "wood wall") and TRUNK
            or TIMBER
    elseif look == FUSE and is_any_of(above, "cord") then
        look = HANGING_FUSE
    end
    return look >= FIRST_TWIN and (is_night or is_walled) and look + 1 or look
end

-- Which of a joined look's six pieces gives the quarter that faces `across` and `down`.
local function shape_of(room, x, y, across, down)
    local kind = room[x].kinds[y]
    local function joins(near_x, near_y)
        local near = room[near_x] and room[near_x].kinds[near_y]
        return not near or is_any_of(near, KINDS[kind][3])
    end
    local beside, over = joins(x + across, y), joins(x, y + down)
    if not (beside and over) then
        return beside and ROW or over and COLUMN or ALONE
    elseif not joins(x + across, y + down) then
        return CORNER
    elseif kind == C.CELL_BEDROCK then
        return INSIDE + (x + y) % 2
    end
    local cell = y * COLUMNS + x
    return SCATTERED[(cell + math.floor(cell / 8 + 0.5)) % COLUMNS] and SECOND_INSIDE or INSIDE
end

-- The cell's four tiles in reading order, its palette by day, and whether it is the backdrop.
function picture.cell(room, x, y)
    local sheet, look, group = sheet_of(room.theme), look_of(room, x, y)
    local piece = look and ROWS * COLUMNS + look or y * COLUMNS + x
    if not look and room.sky ~= C.SKY_DAY and sheet.groups:byte(piece + 1) == GROUP_TEXT then
        piece = CLEAR_SKY
    end
    local kind = KINDS[room[x].kinds[y]]
    local is_joined = kind[3] and (look == kind[1] or look == TURF)
    local tiles = {}
    for quarter = 0, 3 do
        local right, lower = quarter % 2, math.floor(quarter / 2)
        local from = piece + (is_joined and shape_of(room, x, y, 2 * right - 1, 2 * lower - 1) or 0)
        local line = math.floor(from / COLUMNS) * 2 + lower
        tiles[quarter + 1] = sheet.map:byte(line * SHEET_TILES + from % COLUMNS * 2 + right + 1)
    end
    return tiles, group or sheet.groups:byte(piece + 1), not look
end

return picture
