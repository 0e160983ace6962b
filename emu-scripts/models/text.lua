-- How a line of text should look in each font, worked out from the sheets in chr/fonts.
local files = require("lib.files")
local options = require("lib.options")
local state = require("lib.state")

local text = { FONTS = { [0] = "house", "lower", "wide" }, ROWS = 6, COLUMN_PIXELS = 4 }

local GLYPHS, HEAD, WIDEST = 96, 2, 6

-- By font, character and row: "#" for ink and "." for none, up to the gap that follows the glyph.
text.glyphs = {}
for _, font in pairs(text.FONTS) do
    local bytes = files.read(("%s/chr/fonts/%s.font"):format(options.build, font))
    text.glyphs[font] = {}
    for glyph = 1, GLYPHS do
        local rows, width = {}, font == "wide" and 1 or text.COLUMN_PIXELS - 1
        for y = 1, text.ROWS do
            local bits = bytes:byte(HEAD + (y - 1) * GLYPHS + glyph)
            rows[y] = ("76543210"):gsub(".", function(place)
                return math.floor(bits / 2 ^ place) % 2 == 1 and "#" or "."
            end)
            width = math.max(width, rows[y]:find("#%.*$") or 0)
        end
        for y = 1, text.ROWS do
            rows[y] = rows[y]:sub(1, width) .. "."
        end
        text.glyphs[font][string.char(31 + glyph)] = rows
    end
end

-- In pixels, in the wide font.
function text.width(words)
    local width = -1
    for character in words:gmatch(".") do
        width = width + #text.glyphs.wide[character][1]
    end
    return width
end

-- Each has its `words`, its `column`, and the pixels that it has `to_spare` in the wide font.
function text.phrases(line)
    local phrases, start = {}, line:find("%S")
    while start do
        local words = (line:sub(start) .. "  "):match("^(.-)  ")
        local following = line:find("%S", start + #words)
        local columns = (following and following - 1 or #line + 1) - start
        phrases[#phrases + 1] = { words = words, column = start - 1,
            to_spare = columns * text.COLUMN_PIXELS - text.width(words) }
        start = following
    end
    return phrases
end

-- What is wrong with words in a box of so many columns, if any font cannot show them as they are.
function text.fault(words, columns)
    if words:find("[^ -\127]") then
        return ("%q has a character that is in no font"):format(words)
    end
    if #words > columns then
        return ("'%s' has %d characters for %d columns"):format(words, #words, columns)
    end
    for _, phrase in ipairs(text.phrases(words .. (" "):rep(columns - #words))) do
        if phrase.to_spare < 0 then
            return ("'%s' is %d pixels too long for the wide font in '%s'"):format(phrase.words,
                -phrase.to_spare, words)
        end
    end
end

-- The line's rows of pixels.
function text.picture(line, font)
    local rows, width = {}, #line * text.COLUMN_PIXELS
    local phrases = text.phrases(line)
    for y = 1, text.ROWS do
        local row = ""
        for _, phrase in ipairs(phrases) do
            local glyphs = text.glyphs[font == "wide" and phrase.to_spare < 0 and "lower" or font]
            row = row .. ("."):rep(phrase.column * text.COLUMN_PIXELS - #row)
                .. phrase.words:gsub(".", function(character) return glyphs[character][y] end)
        end
        rows[y] = (row .. ("."):rep(width)):sub(1, width)
    end
    return rows
end

function text.font()
    return text.FONTS[state.read("options.font")]
end

-- By font and by a glyph's rows, run together. Of glyphs alike, the first names them.
local names = {}
for font, glyphs in pairs(text.glyphs) do
    names[font] = {}
    for code = 127, 32, -1 do
        names[font][table.concat(glyphs[string.char(code)])] = string.char(code)
    end
end

-- The words in rows of pixels, in capitals, with one space for any gap and "?" for a stray mark.
function text.read(rows, font)
    local function name_at(x, width)
        local glyph = ""
        for y = 1, text.ROWS do
            glyph = glyph .. (rows[y] .. "."):sub(x, x + width - 1)
        end
        return names[font][glyph]
    end
    local words, x = "", 1
    while x <= #rows[1] do
        local width = font == "wide" and WIDEST or text.COLUMN_PIXELS
        while font == "wide" and width > 1 and not name_at(x, width) do
            width = width - 1
        end
        words = words .. (name_at(x, width) or (font == "wide" and name_at(x - 1, 2)) or "?")
        x = x + width
    end
    return (words:upper():gsub(" +", " "))
end

return text
