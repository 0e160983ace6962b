-- Counts the background tiles on screen that differ in their pixels, text left out. Require it
-- before the screen is drawn: it learns from the program where text and bands lie.
local cartridge = require("lib.cartridge")
local hooks = require("lib.hooks")
local screen = require("lib.screen")
local state = require("lib.state")

local tile_count = {}

local NAMETABLE, NAMETABLE_BYTES, COLUMNS, ROWS = 0x2000, 0x400, 32, 30
local TILE, TILE_BYTES = 8, 16
local PPU_MASK, PICTURE_ON = 0x2001, 0x18
local BAND_WORLD = 1 -- The other kinds show bars of text, or nothing.

local function pixels_of(tile)
    return ppu.readbyterange(tile * TILE_BYTES, TILE_BYTES)
end

-- By tile: true, or for the text of an earlier screen its pixels, which may since be drawn over.
local text = {}

hooks.on_execute("_text_open", function()
    local first = math.floor(memory.readword(state.read_word("sp")) / TILE_BYTES)
    for tile = first, first + memory.getregister("a") - 1 do
        text[tile] = true
    end
end)

local was_on = false
hooks.on_write(PPU_MASK, function(_, mask)
    local is_on = bit.band(mask, PICTURE_ON) ~= 0
    if was_on and not is_on then
        for tile, mark in pairs(text) do
            text[tile] = mark == true and pixels_of(tile) or mark
        end
    end
    was_on = is_on
end)

local bands, next_bands = {}, {}
if cartridge.has_label("_band_add") then
    hooks.on_execute("_bands_begin", function() next_bands = {} end)
    hooks.on_execute("swap_bands", function() bands = next_bands end)
    hooks.on_execute("_band_add", function()
        next_bands[#next_bands + 1] = {
            line = memory.getregister("a"), kind = state.read("_band_kind"),
            x = state.read_word("_band_x"), y = state.read("_band_y"),
        }
    end)
end

-- Adds the tiles of so many lines to a set, from a pixel of the two nametables side by side.
local function gather(shown, x, y, lines)
    for row = math.floor(y / TILE), math.floor((y + lines - 1) / TILE) do
        for column = math.floor(x / TILE), math.floor((x + screen.WIDTH - 1) / TILE) do
            local nametable = NAMETABLE + math.floor(column / COLUMNS) % 2 * NAMETABLE_BYTES
            shown[ppu.readbyte(nametable + row % ROWS * COLUMNS + column % COLUMNS)] = true
        end
    end
end

function tile_count.on_screen()
    local shown = {}
    if #bands == 0 then
        gather(shown, state.read_word("_scroll_x"), state.read("_scroll_y"), screen.HEIGHT)
    end
    for index = 1, #bands - 1 do
        local band = bands[index]
        if band.kind == BAND_WORLD then
            gather(shown, band.x, band.y, bands[index + 1].line - band.line)
        end
    end

    local seen, count = {}, 0
    for tile in pairs(shown) do
        local pixels = pixels_of(tile)
        if text[tile] ~= true and text[tile] ~= pixels and not seen[pixels] then
            seen[pixels], count = true, count + 1
        end
    end
    return count
end

return tile_count
