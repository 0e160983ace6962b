-- What Siege's room looks like in the picture unit's memory.
local nes = require("nes")

local view = { COLUMNS = 16, ROWS = 13, TOP = 32 }

local NAMETABLE, PAGE_SIZE, ATTRIBUTES, PALETTE = 0x2000, 0x400, 0x3C0, 0x3F00
local BAR_ROWS = view.TOP / 16
local HIDDEN_Y, BLACK = 0xEF, 0x0F
local SAYING_COLUMNS = 20

local function page()
    return NAMETABLE + nes.read("_stage_page") * PAGE_SIZE
end

-- Which of the four palettes a cell has.
function view.group(column, row)
    row = row + BAR_ROWS
    local place = math.floor(row / 2) * 8 + math.floor(column / 2)
    local byte = ppu.readbyte(page() + ATTRIBUTES + place)
    return bit.band(bit.rshift(byte, row % 2 * 4 + column % 2 * 2), 3)
end

-- A cell's four tiles and its palette, as text.
function view.cell(column, row)
    local at, read = page() + (row + BAR_ROWS) * 64 + column * 2, ppu.readbyte
    return ("%d %d %d %d in %d"):format(read(at), read(at + 1), read(at + 32), read(at + 33),
        view.group(column, row))
end

-- Every cell, by its number.
function view.cells()
    local cells = {}
    for cell = 0, view.COLUMNS * view.ROWS - 1 do
        cells[cell] = view.cell(cell % view.COLUMNS, math.floor(cell / view.COLUMNS))
    end
    return cells
end

-- The room's tiles and attributes together, and its attributes alone, as strings.
function view.memory()
    local attributes = ppu.readbyterange(page() + ATTRIBUTES + 4 * BAR_ROWS, 56)
    local tiles = ppu.readbyterange(page() + 64 * BAR_ROWS, 64 * view.ROWS)
    return { all = tiles .. attributes, attributes = attributes }
end

-- A cell's four tiles in such a memory, as a string, and its palette.
function view.cell_in(seen, column, row)
    local at = row * 64 + column * 2 + 1
    local byte = seen.attributes:byte(math.floor(row / 2) * 8 + math.floor(column / 2) + 1)
    return seen.all:sub(at, at + 1) .. seen.all:sub(at + 32, at + 33),
        bit.band(bit.rshift(byte, row % 2 * 4 + column % 2 * 2), 3)
end

-- Fails unless the columns up to `last`, or all, are the same in both.
function view.check_same(seen, wanted, when, last)
    for cell = 0, #wanted do
        local column = cell % view.COLUMNS
        if column <= (last or column) then
            nes.check.equal(seen[cell], wanted[cell],
                ("cell %d,%d %s"):format(column, math.floor(cell / view.COLUMNS), when))
        end
    end
end

function view.colour(index)
    return ppu.readbyte(PALETTE + index)
end

function view.is_dark()
    for index = 0, 15 do
        if view.colour(index) ~= BLACK then
            return false
        end
    end
    return true
end

-- The sprites that show a tile, each with its top left pixel.
function view.sprites(tile)
    local found = {}
    for at = nes.label("_oam"), nes.label("_oam") + 252, 4 do
        local y = memory.readbyte(at)
        if y < HIDDEN_Y and memory.readbyte(at + 1) == tile then
            found[#found + 1] = { x = memory.readbyte(at + 3), y = y + 1 }
        end
    end
    return found
end

-- A line's letters follow a TextLine's address, length and first unsent column.
local function read_line(label, columns)
    local letters = {}
    for column = 1, columns do
        letters[column] = memory.readbyte(nes.label(label) + 3 + column)
        nes.check.that(letters[column] < 0x80, label .. " is on the screen")
    end
    return (string.char(unpack(letters)):gsub(" +$", ""):upper())
end

-- The bar's third line.
function view.news()
    return read_line("_bar_hint", nes.constants.SIEGE_HINT_LIMIT)
end

-- What the bar says of A and B.
function view.saying()
    return read_line("_saying_line", SAYING_COLUMNS)
end

function view.name()
    return read_line("_name_line", nes.constants.SIEGE_NAME_LIMIT)
end

return view
