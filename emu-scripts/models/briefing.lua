-- What a briefing's page should show, worked out from its text file and the font; and what it does
-- show, read from the picture's pixels alone.
local files = require("lib.files")
local nes = require("nes")
local options = require("lib.options")
local text = require("models.text")

local model = { WINDOW_ROWS = 9 }

local COLUMNS, GLYPH_WIDTH, GLYPH_ROWS, GLYPHS, ROW = nes.constants.BRIEFING_COLUMNS, 4, 6, 96, 8
local WORDS_X, WINDOW_Y, WINDOW_HEIGHT, MARK_X = 72, 112, 70, 17
local PIXEL_SIZE = 4
local DRUM_X, DRUM_Y = { Doctrine = 48, Supply = 128, Doubt = 208 }, 62

local font = files.read(options.build .. "/chr/fonts/house.font"):sub(3)

-- By pixel row and character: "#" for ink and "." for none. Of glyphs alike, capitals name them.
local glyph_rows, glyph_names = {}, {}
for code = 127, 32, -1 do
    local character, whole = string.char(code), ""
    for y = 1, GLYPH_ROWS do
        local bits = font:byte((y - 1) * GLYPHS + code - 31)
        local row = ("8421"):gsub(".", function(value)
            return bit.band(bits, tonumber(value) * 16) > 0 and "#" or "."
        end)
        glyph_rows[y] = glyph_rows[y] or {}
        glyph_rows[y][character], whole = row, whole .. row
    end
    glyph_names[whole] = character
end

-- A rectangle in the same notation. Its last pixel, which no glyph reaches, is taken as blank.
local function ink_in(left, top, width, height)
    local pixels = nes.pixels(left, top, width, height)
    local kinds = setmetatable({ [pixels:sub(-PIXEL_SIZE)] = "." },
        { __index = function() return "#" end })
    return (pixels:gsub(("."):rep(PIXEL_SIZE), kinds))
end

local function read_line(left, top, columns)
    local width, letters = columns * GLYPH_WIDTH, {}
    local ink = ink_in(left, top, width, GLYPH_ROWS)
    for x = 0, width - 1, GLYPH_WIDTH do
        local glyph = ""
        for y = 0, GLYPH_ROWS - 1 do
            glyph = glyph .. ink:sub(y * width + x + 1, y * width + x + GLYPH_WIDTH)
        end
        letters[#letters + 1] = glyph_names[glyph] or "?"
    end
    return (table.concat(letters):gsub(" +", " "):match("^ ?(.-) ?$"))
end

function model.heading() return read_line(24, 12, 52) end
function model.orders() return read_line(56, 198, 44) .. ". " .. read_line(56, 206, 44) end
function model.prompt() return read_line(32, 222, 48) end

-- The name of the one drum whose skin is in the brightest row of colours.
function model.lit_drum()
    local lit = {}
    for name, x in pairs(DRUM_X) do
        lit[#lit + 1] = nes.pixel(x - 1, DRUM_Y) >= 0x30 and name or nil
    end
    return table.concat(lit, " and ")
end

-- The row of the window, from 0, that has the mark. Only while the tape is still.
function model.marked_rows()
    local marked = {}
    for row = 0, model.WINDOW_ROWS - 1 do
        local y = WINDOW_Y + row * ROW + 2
        marked[#marked + 1] = nes.pixel(MARK_X, y) ~= nes.pixel(MARK_X - 1, y) and row or nil
    end
    return table.concat(marked, " and ")
end

-- Returns the speeches, each with its drum and first row, and the tape's rows of text.
local function lay_out(path)
    local speeches, rows = {}, {}
    for line in files.read(path):gmatch("[^\n]+") do
        local drum, words = line:match("^(%a+):(.*)")
        if drum then
            rows[#rows + 1] = #rows > 0 and "" or nil
            speeches[#speeches + 1] = { drum = drum, row = #rows }
            rows[#rows + 1] = ""
        end
        for word in (words or line:gsub("^;.*", "")):gmatch("%S+") do
            local longer = rows[#rows] == "" and word or rows[#rows] .. " " .. word
            if #longer <= COLUMNS and not text.fault(longer, COLUMNS) or rows[#rows] == "" then
                rows[#rows] = longer
            else
                rows[#rows + 1] = word
            end
        end
    end
    return speeches, rows
end

-- Returns `speeches`, the number of `rows`, and `shows(wound)`: whether the window has the words as
-- they should be with the tape wound on by so many pixels.
function model.tape(path)
    local speeches, rows = lay_out(path)
    local width, lines = COLUMNS * GLYPH_WIDTH, {}
    for row = 1, math.max(#rows, model.WINDOW_ROWS) do
        local padded = ("%-" .. COLUMNS .. "s"):format(rows[row] or "")
        for y = 1, ROW do
            lines[#lines + 1] = padded:gsub(".", glyph_rows[y] or ("."):rep(GLYPH_WIDTH))
        end
    end
    local ink = table.concat(lines)
    local function shows(wound)
        return ink_in(WORDS_X, WINDOW_Y, width, WINDOW_HEIGHT)
            == ink:sub(wound * width + 1, (wound + WINDOW_HEIGHT) * width)
    end
    return { speeches = speeches, rows = #rows, shows = shows }
end

return model
