-- Once required, fails the run if a line shows part of one sentence beside part of another, or if
-- one of Command's bars shows part of a phrase, a store or a figure. A page may change its digits
-- one by one, and type its words onto a blank.
local console = require("lib.console")
local hooks = require("lib.hooks")
local model = require("models.text")
local nes = require("nes")
local state = require("lib.state")
local text = require("watchdog.text")

-- How often a line changed in view, and the most frames for which any words of a bar were blank.
local sentences = { changes = 0, longest_blank = 0 }

local NAMETABLE, NAMETABLE_BYTES, ROW_TILES, SCREEN_TILES = 0x2000, 0x400, 32, 960
local TILE_BYTES, TILE_PIXELS, NO_INK = 16, 8, ("\0"):rep(model.ROWS)
local BAR_TILES, BAR_ROW, BAR_LINE_TILES, FIRST_PROMPT_TILE = 0x1800, 28, 30, 11
local STORES = { { first = 0, last = 2 }, { first = 3, last = 6 }, { first = 7, last = 10 } }
local FIGURE = "%d[%d/:]*" -- such as 120, 3/8 or 1:05
local SECOND_SHEET = 0x1000
local REMEMBERED, QUEUE_FRAMES = 12, 3

local lines, watched = {}, {} -- both by the address of a line's tiles

-- The first and last tile of each.
local function figures_of(words, font)
    local figures = {}
    for _, phrase in ipairs(model.phrases(words)) do
        local function pixel_after(characters)
            return phrase.column * model.COLUMN_PIXELS + (font == "wide" and phrase.to_spare >= 0
                and model.width(phrase.words:sub(1, characters)) + 1
                or characters * model.COLUMN_PIXELS)
        end
        for start, after in phrase.words:gmatch("()" .. FIGURE .. "()") do
            local last_ink = pixel_after(after - 1) - 2
            figures[#figures + 1] = { first = math.floor(pixel_after(start - 1) / TILE_PIXELS),
                last = math.floor(last_ink / TILE_PIXELS) }
        end
    end
    return figures
end

-- Each tile of a line's picture, as its rows of pixels run together.
local drawings = setmetatable({}, { __mode = "v" })
local function drawing(words)
    local font = model.font()
    local tiles = drawings[font .. words]
    if not tiles then
        tiles = { sense = words:gsub("%d[%d ]*", function(figures) return ("0"):rep(#figures) end) }
        tiles.figures = figures_of(words, font)
        for _, row in ipairs(model.picture(words, font)) do
            row = row:gsub("[.#]", { ["."] = "0", ["#"] = "1" })
            for tile = 0, #words / 2 - 1 do
                local bits = row:sub(tile * TILE_PIXELS + 1, (tile + 1) * TILE_PIXELS)
                tiles[tile] = (tiles[tile] or "") .. string.char(tonumber(bits, 2))
            end
        end
        drawings[font .. words] = tiles
    end
    return tiles
end

-- A briefing's tape draws its rows outside its window.
local is_winding = false
if nes.has_label("_tape_wind") then
    hooks.on_call("_tape_wind", function() is_winding = true end, function() is_winding = false end)
    hooks.on_execute("reset", function() is_winding = false end)
end

text.on_send(function(words, address)
    local line = console.picture_on and lines[address] or { address = address, blank_for = 0 }
    if line[1] ~= words then
        sentences.changes = sentences.changes + (line[1] and 1 or 0)
        table.insert(line, 1, words)
        line[REMEMBERED + 1] = nil
    end
    line.bar = address >= BAR_TILES and #words == 2 * BAR_LINE_TILES
        and math.floor((address - BAR_TILES) / TILE_BYTES / BAR_LINE_TILES)
    lines[address] = line
    watched[address] = console.picture_on and not is_winding and line[2] and QUEUE_FRAMES or nil
end)

hooks.on_execute("_text_reveal", function()
    local sheet = bit.band(memory.readword(state.read_word("_text_line")), SECOND_SHEET)
    local pixels = ppu.readbyterange(sheet + memory.getregister("a") * TILE_BYTES, TILE_BYTES)
    if console.picture_on and pixels:find("%Z") then
        hooks.fail("tile %d, which hides a line, is not blank", memory.getregister("a"))
    end
end)

local function pixels_of(line, place)
    return ppu.readbyterange(line.address + place * TILE_BYTES + 1, model.ROWS)
end

-- By place in the line: those of its tiles that have ink and are in the nametable.
local function shown_on_page(line)
    local page = math.floor(state.read_word("_scroll_x") / 256) % 2
    local names, shown = ppu.readbyterange(NAMETABLE + page * NAMETABLE_BYTES, SCREEN_TILES), {}
    for place = 0, #line[1] / 2 - 1 do
        local pixels, tile = pixels_of(line, place), math.floor(line.address / TILE_BYTES) + place
        shown[place] = pixels ~= NO_INK and names:find(string.char(tile % 256), 1, true) and pixels
            or nil
    end
    return shown, 0
end

-- Likewise: those that are not covered. Also returns the first place after any stores.
local function shown_in_bar(line)
    local has_stores = bit.band(nes.read("_lines_with_stores"), 2 ^ line.bar) ~= 0
    local first, shown, is_covered = has_stores and FIRST_PROMPT_TILE or 0, {}, false
    local row = NAMETABLE + math.floor(line.bar / 2) * NAMETABLE_BYTES
        + (BAR_ROW + line.bar % 2) * ROW_TILES + 1
    for place = 0, BAR_LINE_TILES - 1 do
        if ppu.readbyte(row + place) == line.bar * BAR_LINE_TILES + place then
            shown[place] = pixels_of(line, place)
        else
            is_covered = true
        end
    end
    line.blank_for = is_covered and line.blank_for + 1 or 0
    sentences.longest_blank = math.max(sentences.longest_blank, line.blank_for)
    return shown, first
end

-- Whether one of the line's drawings, of a given sense or of any, has all that shows of some tiles.
local function is_of_one_drawing(line, shown, span, sense)
    for _, words in ipairs(line) do
        local tiles = drawing(words)
        local is_same = not sense or tiles.sense:sub(-#sense) == sense
        for place = span.first, span.last do
            is_same = is_same and (not shown[place] or shown[place] == tiles[place])
        end
        if is_same then
            return true
        end
    end
    return false
end

local function has_whole_spans(line, words, shown, first, spans)
    local sense = drawing(words).sense:sub(2 * first + 1)
    for _, span in ipairs(spans) do
        if span.first >= first and not is_of_one_drawing(line, shown, span, sense) then
            return false
        end
    end
    return true
end

local function is_all_from(line, words, shown, first)
    local tiles = {}
    for place in pairs(shown) do
        tiles[#tiles + 1] = { first = place, last = place }
    end
    return has_whole_spans(line, words, shown, first, tiles)
end

local function has_whole_figures(line, words, shown, first)
    return has_whole_spans(line, words, shown, first, drawing(words).figures)
end

local function has_whole_phrases(words, shown, first)
    for _, phrase in ipairs(model.phrases(words)) do
        local left = math.floor(phrase.column / 2)
        for place = left, left >= first and (phrase.column + #phrase.words - 1) / 2 or 0 do
            if (shown[place] == nil) ~= (shown[left] == nil) then
                return false
            end
        end
    end
    return true
end

local function fail(what, line)
    error(("%s is half drawn, between '%s' and '%s'"):format(what, line[2], line[1]), 0)
end

local function judge(line)
    local shown, first = (line.bar and shown_in_bar or shown_on_page)(line)
    for _, store in ipairs(STORES) do
        if store.last < first and not is_of_one_drawing(line, shown, store) then
            fail("a store", line)
        end
    end
    for _, words in ipairs(line) do
        if is_all_from(line, words, shown, first) and (not line.bar
            or has_whole_phrases(words, shown, first)
            and has_whole_figures(line, words, shown, first)) then
            return
        end
    end
    fail("a line", line)
end

nes.each_frame(function()
    for address, frames in pairs(watched) do
        local line = lines[address]
        if console.picture_on and (frames > 0 or line.blank_for > 0) then
            watched[address] = frames - 1
            judge(line)
        else
            watched[address] = nil
        end
    end
end)

return sentences
