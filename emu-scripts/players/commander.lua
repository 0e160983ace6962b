-- Works one player's pad in Command as a person would: reads the state, steers the cursor, presses.
local nes = require("nes")

local K = nes.constants
local DOUBLE_PRESS_GAP = 24
local BAR_PATIENCE = 45
local LINE_HEAD, COLUMNS = 4, 60 -- of a TextLine
local LINE_BYTES = LINE_HEAD + COLUMNS
local SELECTED = 2 -- the palette of a unit's look

local Commander = {}
Commander.__index = Commander

local function place_of(piece)
    return nes.read("command.pieces.x", piece), nes.read("command.pieces.y", piece)
end

local function cell_of(piece)
    local x, y = place_of(piece)
    return math.floor(x / K.PACES_PER_CELL), math.floor(y / K.PACES_PER_CELL)
end

-- A member of this player's Player, whichever of the two is in front.
function Commander:read(member)
    local is_in_front = nes.read("player.seat") == self.pad - 1
    return nes.read((is_in_front and "player." or "other_player.") .. member)
end

-- Line 0 to 3 of the bars, from the top, in capitals.
local function bar_line(line)
    local start = nes.label("_bar_lines") + line * LINE_BYTES + LINE_HEAD
    local text = memory.readbyterange(start, COLUMNS)
    return text:gsub(".", function(letter) return string.char(letter:byte() % 0x80) end):upper()
end

-- The first line of a lone player's guide.
function Commander.guide()
    return (bar_line(0):gsub(" +$", ""))
end

-- Whether the player's bar, or a lone player's guide, says something. It takes a Lua pattern.
function Commander:says(words)
    local first = nes.read("_view_count") == 1 and 0 or 2 * self.pad - 2
    for line = first, nes.read("_view_count") == 1 and 3 or first + 1 do
        if bar_line(line):find(words) then
            return true
        end
    end
    return false
end

function Commander:expect(words, most_frames)
    nes.wait_until(function() return self:says(words) end, most_frames or BAR_PATIENCE,
        "the bar to say " .. words)
end

function Commander:store(name)
    local side = self:read("side")
    return nes.read(("command.sides.%s_low"):format(name), side)
        + 256 * nes.read(("command.sides.%s_high"):format(name), side)
end

function Commander:keep()
    return nes.read("command.sides.keep", self:read("side"))
end

local function pieces(first, count, kind)
    local found = {}
    for piece = first, first + count - 1 do
        local its_kind = nes.read("command.pieces.kind", piece)
        if its_kind ~= 0 and its_kind == (kind or its_kind) then
            found[#found + 1] = piece
        end
    end
    return found
end

-- Of any kind, if none is given.
function Commander:units(kind)
    return pieces(self:read("side") * K.UNITS_PER_SIDE, K.UNITS_PER_SIDE, kind)
end

function Commander:buildings(kind)
    return pieces(K.MAX_UNITS + self:read("side") * K.SECOND_SIDE_BIT, K.BUILDINGS_PER_SIDE, kind)
end

function Commander:idle_workers()
    local idle = {}
    for _, worker in ipairs(self:units(K.UNIT_WORKER)) do
        idle[#idle + 1] = nes.read("command.units.job", worker) == K.JOB_GUARD and worker or nil
    end
    return idle
end

function Commander:nearest_mine()
    local keep_x, keep_y = place_of(self:keep())
    local best, least
    for _, mine in ipairs(pieces(K.MAX_UNITS + K.FIRST_MINE_SLOT, K.MAX_MINES, K.BUILDING_MINE)) do
        local x, y = place_of(mine)
        local distance = math.abs(x - keep_x) + math.abs(y - keep_y)
        if not best or distance < least then
            best, least = mine, distance
        end
    end
    return best
end

function Commander:has_picked(piece)
    if piece >= K.MAX_UNITS then
        return self:read("building") == piece
    end
    return nes.read("_unit_looks", (self.pad - 1) * K.MAX_UNITS + piece) % 4 == SELECTED
end

local function towards(from, to, back, forth)
    return (to < from - 1 and back) or (to > from + 1 and forth) or nil
end

-- Holds the pad towards a place in paces, with `button` too. Returns whether the cursor is there.
function Commander:head_for(x, y, button)
    local held = {}
    held[#held + 1] = towards(self:read("x"), x, "Left", "Right")
    held[#held + 1] = towards(self:read("y"), y, "Up", "Down")
    local is_there = #held == 0
    held[#held + 1] = button
    nes.hold(table.concat(held, "+"), self.pad)
    return is_there
end

function Commander:point_at(x, y, button)
    nes.wait_until(function() return self:head_for(x, y, button) end, 600, "the cursor to arrive")
end

function Commander:point_at_cell(x, y)
    self:point_at(x * K.PACES_PER_CELL + 4, y * K.PACES_PER_CELL + 4)
end

function Commander:point_at_piece(piece)
    nes.wait_until(function() return self:head_for(place_of(piece)) end, 600, "the cursor on it")
end

function Commander:press(button)
    nes.press(button, 2, self.pad)
    nes.wait(4)
end

-- Holds Select and presses a direction.
function Commander:jump(direction)
    nes.hold("Select", self.pad)
    nes.wait(3)
    nes.hold("Select+" .. direction, self.pad)
    nes.wait(3)
    nes.release(self.pad)
    nes.wait(3)
end

function Commander:pause()
    self:press("Start")
    nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the chart")
end

-- From the chart.
function Commander:resume()
    local tick = nes.read("command.tick")
    self:press("Start")
    nes.wait_until(function() return nes.read("command.tick") ~= tick end, 180, "play to resume")
end

-- Opens the selection's menu at an item, such as K.ITEM_BUILD + K.BUILDING_HOUSE.
function Commander:open_menu(item)
    self:press("Select")
    for _ = 1, K.MENU_ITEMS do
        self:press("Right")
        if nes.read("menu.items", self:read("choice")) == item then
            return
        end
    end
    error("the menu has no item " .. item, 2)
end

function Commander:choose(item)
    self:open_menu(item)
    self:press("A")
end

-- Passers-by get under the cursor, so it may take a few tries.
function Commander:select(piece)
    for _ = 1, 20 do
        self:point_at_piece(piece)
        self:press("A")
        if self:has_picked(piece) then
            return
        end
        nes.wait(DOUBLE_PRESS_GAP)
    end
    error("could not select piece " .. piece)
end

function Commander:select_all_like(unit)
    self:select(unit)
    self:press("A")
end

-- Drags a box that just holds these units.
function Commander:box(units)
    local left, top, right, bottom = 255, 255, 0, 0
    for _, unit in ipairs(units) do
        local x, y = place_of(unit)
        left, top = math.min(left, x), math.min(top, y)
        right, bottom = math.max(right, x), math.max(bottom, y)
    end
    self:point_at(math.max(left - 7, 2), top - 4)
    self:point_at(right + 2, bottom + 2, "A")
    nes.release(self.pad)
    nes.wait(4)
    for _, unit in ipairs(units) do
        nes.check.that(self:has_picked(unit), "the box holds unit " .. unit)
    end
end

-- Chooses a building or a spell, and puts it at a cell.
function Commander:put(item, x, y)
    self:choose(item)
    self:point_at_cell(x, y)
    self:press("A")
end

-- Points at a piece and presses B.
function Commander:send_to(piece)
    self:point_at_piece(piece)
    self:press("B")
end

return {
    place_of = place_of,
    cell_of = cell_of,
    setmetatable({ pad = 1 }, Commander),
    setmetatable({ pad = 2 }, Commander),
}
