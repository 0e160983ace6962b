-- Plays Frontier by pad. Places are cells of the whole land. It reads where the mines are.
local commander = require("players.commander")[1]
local nes = require("nes")

local K = nes.constants
local STATE = "command.fields.room.lent.frontier."
local SIZE, PACES = K.MAP_SIZE, K.PACES_PER_CELL

local frontier = { HOME = K.HOME_BLOCK * SIZE + K.HOME_CELL + K.SITE_INSET }

function frontier.read(member, index)
    return nes.read(STATE .. member, index)
end
local read = frontier.read

function frontier.count(name)
    local path = "expedition." .. name
    return read(path, 0) + K.COUNT_BASE * (read(path, 1) + K.COUNT_BASE * read(path, 2))
end

function frontier.gold()
    return (commander:store("gold") + 0x8000) % 0x10000 - 0x8000
end

local function world_cell(path)
    return read(path .. ".block_x") * SIZE + read(path .. ".x"),
        read(path .. ".block_y") * SIZE + read(path .. ".y")
end

function frontier.origin()
    return world_cell("expedition.origin")
end

function frontier.keep()
    return world_cell("expedition.keep")
end

-- The top left of the Keep of the camp that is nearest home.
function frontier.first_camp()
    local is_turned = read("expedition.seed_low") % 2 == 1
    return frontier.HOME + (is_turned and 1 or 2) * K.CHUNK_SIZE,
        frontier.HOME + (is_turned and 2 or 1) * K.CHUNK_SIZE
end

local function in_window(x, y)
    local left, top = frontier.origin()
    assert(x >= left and x < left + SIZE and y >= top and y < top + SIZE, "outside the window")
    return x - left, y - top
end

function frontier.cell(x, y)
    x, y = in_window(x, y)
    return bit.band(nes.read("command.level.cells", y * SIZE + x), bit.bnot(K.CELL_FLOODED))
end

function frontier.is_covered(x, y)
    return bit.band(frontier.cell(x, y), K.CELL_KIND_MASK) == K.TERRAIN_COVERED
end

function frontier.is_mined(x, y)
    x, y = in_window(x, y)
    local byte = nes.read("command.fog.seen", K.FOG_SIDE_BYTES + math.floor(x / 8) * SIZE + y)
    return bit.band(byte, 2 ^ (x % 8)) ~= 0
end

-- The rules may have moved the window since the screen last followed it.
local cursor_left, cursor_top
for _, label in ipairs({ "_scroll_follow", "_scroll_open" }) do
    nes.on_execute(label, function() cursor_left, cursor_top = frontier.origin() end)
end

function frontier.view_origin()
    return cursor_left, cursor_top
end

function frontier.cursor()
    return cursor_left + math.floor(commander:read("x") / PACES),
        cursor_top + math.floor(commander:read("y") / PACES)
end

local function way(from, to, slack, back, forth)
    return (to < from - slack and back) or (to > from + slack and forth) or nil
end

-- The directions from the cursor to a cell, on the axes where it is more than `slack` away.
function frontier.ways_to(x, y, slack)
    local at_x, at_y = frontier.cursor()
    local ways = {}
    ways[#ways + 1] = way(at_x, x, slack, "Left", "Right")
    ways[#ways + 1] = way(at_y, y, slack, "Up", "Down")
    return table.concat(ways, "+")
end

-- Holds the pad while it is far, and then taps.
function frontier.point_at(x, y)
    nes.wait_until(function()
        nes.hold(frontier.ways_to(x, y, 3))
        return frontier.ways_to(x, y, 3) == ""
    end, 3000, "the cursor to come near")
    for _ = 1, 60 do
        nes.wait(2)
        local ways = frontier.ways_to(x, y, 0)
        if ways == "" then
            return
        end
        nes.press(ways, 2)
    end
    error("the cursor never reached its cell")
end

function frontier.press_at(button, x, y)
    frontier.point_at(x, y)
    commander:press(button)
end

function frontier.wait_until_open(x, y)
    nes.wait_until(function() return not frontier.is_covered(x, y) end, 1500, "the cell to open")
end

-- Opens a cell within reach, or has its mine defused.
function frontier.clear(x, y)
    frontier.point_at(x, y)
    if frontier.is_covered(x, y) then
        if frontier.cell(x, y) == K.TERRAIN_COVERED then
            commander:press(frontier.is_mined(x, y) and "B" or "A")
        end
        frontier.wait_until_open(x, y)
    end
end

local function sign(number)
    return number > 0 and 1 or number < 0 and -1 or 0
end

-- From an opened cell, across and then down.
function frontier.tunnel(x, y, to_x, to_y)
    while x ~= to_x or y ~= to_y do
        x, y = x + sign(to_x - x), y + (x == to_x and sign(to_y - y) or 0)
        local left, top = frontier.origin()
        if math.min(x - left, y - top) < 2 or math.max(x - left, y - top) > SIZE - 3
            or frontier.is_covered(x, y) then
            frontier.clear(x, y)
        end
    end
end

-- The cell nearest the cursor, well inside the window, of which `is_wanted(x, y)` is true.
function frontier.nearest(is_wanted)
    local from_x, from_y = frontier.cursor()
    local left, top = frontier.origin()
    local best_x, best_y, least
    for y = top + 3, top + SIZE - 4 do
        for x = left + 3, left + SIZE - 4 do
            local gap = math.abs(x - from_x) + math.abs(y - from_y)
            if (not least or gap < least) and is_wanted(x, y) then
                best_x, best_y, least = x, y, gap
            end
        end
    end
    return best_x, best_y
end

local function is_walkable(x, y)
    return bit.band(frontier.cell(x, y), K.CELL_KIND_MASK) == K.TERRAIN_GRASS
end

-- An unflagged cell that a defuser could stand beside.
function frontier.nearest_edge(is_mined)
    return frontier.nearest(function(x, y)
        return frontier.cell(x, y) == K.TERRAIN_COVERED and frontier.is_mined(x, y) == is_mined
            and (is_walkable(x - 1, y) or is_walkable(x + 1, y) or is_walkable(x, y - 1)
                or is_walkable(x, y + 1))
    end)
end

-- Passers-by may be in the way for a while. Returns the piece.
function frontier.build(kind, x, y)
    commander:choose(K.ITEM_BUILD + kind)
    frontier.point_at(x, y)
    for _ = 1, 100 do
        commander:press("A")
        if frontier.cell(x, y) >= K.CELL_IS_BUILDING then
            return K.MAX_UNITS + frontier.cell(x, y) % (K.CELL_SLOT_MASK + 1)
        end
    end
    error("the site was never taken")
end

function frontier.place_of(piece)
    local left, top = frontier.origin()
    return left + math.floor(nes.read("command.pieces.x", piece) / PACES),
        top + math.floor(nes.read("command.pieces.y", piece) / PACES)
end

function frontier.is_at_war()
    return read("camp.phase") == K.CAMP_AT_WAR
end

return frontier
