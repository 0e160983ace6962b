-- Once required, fails the run if a line of Command's bars shows part of one sentence beside part
-- of another, or part of a phrase. Figures may change one by one, and the stores are not judged.
local console = require("lib.console")
local hooks = require("lib.hooks")
local model = require("models.text")
local nes = require("nes")
local text = require("watchdog.text")

-- The most frames for which any words were blank.
local bars = { longest_blank = 0 }

local BAR_TILES, TILE_BYTES, TILE_PIXELS, LINE_TILES = 0x1800, 16, 8, 30
local FIRST_PROMPT_TILE, REMEMBERED, QUEUE_FRAMES = 11, 12, 3

local lines = {}
for number = 0, 3 do
    lines[number] = { number = number, said = {}, frames_to_watch = 0, blank_for = 0,
        place = 0x2000 + math.floor(number / 2) * 0x400 + (28 + number % 2) * 32 + 1 }
end

-- Each tile of a line's picture, as its six rows of pixels run together.
local drawings = setmetatable({}, { __mode = "v" })
local function drawing(words)
    local font = model.font()
    local tiles = drawings[font .. words]
    if not tiles then
        tiles = { words = words, sense = words:gsub("%d", "0") }
        for _, row in ipairs(model.picture(words, font)) do
            row = row:gsub("[.#]", { ["."] = "0", ["#"] = "1" })
            for tile = 0, LINE_TILES - 1 do
                local bits = row:sub(tile * TILE_PIXELS + 1, (tile + 1) * TILE_PIXELS)
                tiles[tile] = (tiles[tile] or "") .. string.char(tonumber(bits, 2))
            end
        end
        drawings[font .. words] = tiles
    end
    return tiles
end

text.on_send(function(words, address)
    local line = lines[math.floor((address - BAR_TILES) / TILE_BYTES / LINE_TILES)]
    if line and #words == 2 * LINE_TILES then
        if not line.said[1] or line.said[1].words ~= words then
            table.insert(line.said, 1, drawing(words))
            line.said[REMEMBERED + 1] = nil
        end
        line.frames_to_watch = console.picture_on and QUEUE_FRAMES or 0
    end
end)

hooks.on_execute("_view_close", function()
    for _, line in pairs(lines) do
        line.frames_to_watch, line.blank_for = 0, 0
    end
end)

-- By place in the line. A tile that is covered is left out.
local function tiles_shown(line, first)
    local shown, is_covered = {}, false
    for place = first, LINE_TILES - 1 do
        local tile = ppu.readbyte(line.place + place)
        if tile == line.number * LINE_TILES + place then
            shown[place] = ppu.readbyterange(BAR_TILES + tile * TILE_BYTES + 9, model.ROWS)
        else
            is_covered = true
        end
    end
    return shown, is_covered
end

local function says(line, sentence, shown, first)
    for place, pixels in pairs(shown) do
        local is_found = false
        for _, other in ipairs(line.said) do
            is_found = is_found or other.sense == sentence.sense and other[place] == pixels
        end
        if not is_found then
            return false
        end
    end
    for _, phrase in ipairs(model.phrases(sentence.words)) do
        local left = math.floor(phrase.column / 2)
        for place = left, left >= first and (phrase.column + #phrase.words - 1) / 2 or 0 do
            if (shown[place] == nil) ~= (shown[left] == nil) then
                return false
            end
        end
    end
    return true
end

local function judge(line)
    local has_stores = bit.band(nes.read("_lines_with_stores"), 2 ^ line.number) ~= 0
    local first = has_stores and FIRST_PROMPT_TILE or 0
    local shown, is_covered = tiles_shown(line, first)
    line.blank_for = is_covered and line.blank_for + 1 or 0
    bars.longest_blank = math.max(bars.longest_blank, line.blank_for)
    for _, sentence in ipairs(line.said) do
        if says(line, sentence, shown, first) then
            return
        end
    end
    error(("the bar is half drawn, between '%s' and '%s'"):format(
        (line.said[2] or line.said[1]).words, line.said[1].words), 0)
end

nes.each_frame(function()
    for _, line in pairs(lines) do
        if line.frames_to_watch > 0 or line.blank_for > 0 then
            line.frames_to_watch = math.max(line.frames_to_watch - 1, 0)
            judge(line)
        end
    end
end)

return bars
