-- What a briefing's page should show, worked out from its text file and the font; and what it does
-- show, read from the picture's pixels alone.
local files = require("lib.files")
local nes = require("nes")
local text = require("models.text")

local model = { WINDOW_ROWS = 9 }

local COLUMNS, GLYPH_WIDTH, ROW = nes.constants.BRIEFING_COLUMNS, text.COLUMN_PIXELS, 8
local WORDS_X, WINDOW_Y, WINDOW_HEIGHT, MARK_X = 72, 112, 70, 17
local PIXEL_SIZE = 4
local DRUM_X, DRUM_Y = { Doctrine = 48, Supply = 128, Doubt = 208 }, 62

-- A rectangle, as "#" for ink and "." for none.
-- Its last pixel, which no glyph reaches, is taken as blank.
local function ink_in(left, top, width, height)
    local pixels = nes.pixels(left, top, width, height)
    local kinds = setmetatable({ [pixels:sub(-PIXEL_SIZE)] = "." },
        { __index = function() return "#" end })
    return (pixels:gsub(("."):rep(PIXEL_SIZE), kinds))
end

local function read_line(left, top, columns)
    local width, rows = columns * GLYPH_WIDTH, {}
    local ink = ink_in(left, top, width, text.ROWS)
    for y = 1, text.ROWS do
        rows[y] = ink:sub((y - 1) * width + 1, y * width)
    end
    return (text.read(rows, text.font()):match("^ ?(.-) ?$"))
end

function model.heading() return read_line(24, 12, 52) end
function model.orders() return read_line(56, 198, 44) .. ". " .. read_line(56, 206, 44) end
function model.prompt() return read_line(32, 222, 46) end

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

local function wrap(words, fits)
    local rows = {}
    for word in words:gmatch("%S+") do
        if rows[1] and fits(rows[#rows] .. " " .. word) then
            rows[#rows] = rows[#rows] .. " " .. word
        else
            rows[#rows + 1] = word
        end
    end
    return rows
end

-- Returns the speeches, each with its drum and first row, and the tape's rows of text.
local function lay_out(path)
    local speeches, rows = {}, {}
    for line in files.read(path):gmatch("[^\n]+") do
        local drum, words = line:match("^(%a+):(.*)")
        if drum then
            speeches[#speeches + 1] = { drum = drum, words = words }
        elseif not line:find("^;") then
            speeches[#speeches].words = speeches[#speeches].words .. " " .. line
        end
    end
    for _, speech in ipairs(speeches) do
        local lines = wrap(speech.words, function(row) return not text.fault(row, COLUMNS) end)
        if #lines > nes.constants.MAX_SPEECH_LINES then
            lines = wrap(speech.words, function(row) return #row <= COLUMNS end)
        end
        rows[#rows + 1] = #rows > 0 and "" or nil
        speech.row = #rows
        for _, line in ipairs(lines) do
            rows[#rows + 1] = line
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
        local picture = text.picture(padded, text.font())
        for y = 1, ROW do
            lines[#lines + 1] = picture[y] or ("."):rep(width)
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
