-- Reads one of Command's pages back from VRAM and the picture, as a player would see it.
local files = require("lib.files")
local model = require("models.text")
local nes = require("nes")

local page = {}

local NAMETABLE, COLUMNS, ROWS = 0x2000, 32, 30
local CHART_LEFT, CHART_TOP, CELL_PIXELS = 16, 48, 4
local HEADINGS = {
    "COMMAND", "CAMPAIGN", "SKIRMISH", "VICTORY", "DEFEAT", "FRONTIER", "CONTROLS", "TOUR",
}
local FIRST_HEADING_TILE = 0x20
local HEADING_CORNER = { x = 96, y = 16 }

local PIXELS = {}
for byte = 0, 255 do
    PIXELS[byte] = ("76543210"):gsub(".", function(place)
        return bit.band(byte, 2 ^ place) > 0 and "#" or "."
    end)
end

local known = {} -- words, by font and pixels

local function read_row(row, plane)
    local rows, font = {}, model.font()
    for y = 1, model.ROWS do
        local pixels = {}
        for column = 2, COLUMNS - 3 do
            local tile = ppu.readbyte(NAMETABLE + row * COLUMNS + column)
            pixels[column - 1] = PIXELS[ppu.readbyte(tile * 16 + plane + y)]
        end
        rows[y] = table.concat(pixels)
    end
    local key = font .. table.concat(rows)
    known[key] = known[key] or model.read(rows, font)
    return known[key]
end

-- All of its words, in capitals, with one space for any gap and a new line for each row and ink.
function page.text()
    local lines = {}
    for row = 0, ROWS - 1 do
        for plane = 0, 8, 8 do
            lines[#lines + 1] = read_row(row, plane)
        end
    end
    return table.concat(lines, "\n")
end

-- Waits for the page to show each of these.
function page.expect(...)
    local text = page.text()
    for _, words in ipairs({ ... }) do
        local tries = 0
        while not text:find(words:upper(), 1, true) do
            tries = tries + 1
            nes.check.that(tries < 8, ("the page says '%s' in\n%s"):format(words, text))
            nes.wait(5)
            text = page.text()
        end
    end
end

-- The word in tall letters.
function page.heading()
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        if memory.readbyte(at) == HEADING_CORNER.y
            and memory.readbyte(at + 3) == HEADING_CORNER.x then
            return HEADINGS[(memory.readbyte(at + 1) - FIRST_HEADING_TILE) / 16 + 1]
        end
    end
end

-- A map file's name, hint and rows.
function page.read_map(path)
    local text = "\n" .. files.read(path)
    local map = { name = text:match("\nname: *([^\n]*)"), hint = text:match("\nhint: *([^\n]*)") }
    for row in text:gmatch("\n([%u.#~][^\n:]*)%f[\n%z]") do
        map[#map + 1] = row
    end
    return map
end

local function is_chart_of(map)
    local left = CHART_LEFT + math.floor((32 - #map[1]) / 4) * 8
    local top = CHART_TOP + math.floor((32 - #map) / 4) * 8
    local colours, wrong = { ["~"] = 0x21, ["#"] = 0x0A, T = 0x0A, ["."] = 0x29 }, 0
    for y, row in ipairs(map) do
        for x = 1, #row do
            local colour = colours[row:sub(x, x)]
            local shown = nes.pixel(left + x * CELL_PIXELS - 2, top + y * CELL_PIXELS - 2)
            wrong = wrong + (colour and shown ~= colour and 1 or 0)
        end
    end
    local landmarks = 0
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        local is_over = memory.readbyte(at) < 240 and memory.readbyte(at) >= CHART_TOP - 1
            and memory.readbyte(at + 3) < CHART_LEFT + 32 * CELL_PIXELS
        landmarks = landmarks + (is_over and 1 or 0)
    end
    return landmarks > 0 and wrong <= 4 * landmarks
end

-- Waits for the chart to show a map's ground, but for the four cells under each Keep and mine.
function page.expect_chart(map)
    nes.wait_until(function() return nes.frame() % 10 == 0 and is_chart_of(map) end, 60,
        "the chart of " .. map.name)
end

return page
