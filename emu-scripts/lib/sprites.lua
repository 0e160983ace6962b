-- Finds sprites in the picture, by their pixels.
local cartridge = require("lib.cartridge")
local screen = require("lib.screen")

local sprites = {}

local SIZE, OAM_BYTES, ENTRY = 8, 256, 4
local PATTERNS, PALETTES = 0x1000, 0x3F10
local FLIP_X, FLIP_Y = 6, 7

local function bit_of(byte, place)
    return math.floor(byte / 2 ^ place) % 2
end

-- Whether at least half of a sprite's coloured pixels show.
local function is_visible(left, top, tile, flags)
    local palette = PALETTES + flags % 4 * 4
    local pixels, showing = 0, 0
    for y = 0, SIZE - 1 do
        local row = PATTERNS + 2 * SIZE * tile + (bit_of(flags, FLIP_Y) == 1 and SIZE - 1 - y or y)
        local low, high = ppu.readbyte(row), ppu.readbyte(row + SIZE)
        for x = 0, SIZE - 1 do
            local place = bit_of(flags, FLIP_X) == 1 and x or SIZE - 1 - x
            local colour = bit_of(low, place) + 2 * bit_of(high, place)
            if colour > 1 then
                pixels = pixels + 1
                if screen.pixel(left + x, top + y) == ppu.readbyte(palette + colour) then
                    showing = showing + 1
                end
            end
        end
    end
    return pixels > 0 and 2 * showing >= pixels
end

-- The picture that has just ended was made from the sprites of the frame before.
local shown, next_shown = "", ""
require("lib.frames").on("after", function()
    shown, next_shown = next_shown, memory.readbyterange(cartridge.label("_oam"), OAM_BYTES)
end)

function sprites.shows(wanted)
    for entry = 1, #shown, ENTRY do
        local y, tile, flags, x = shown:byte(entry, entry + ENTRY - 1)
        if tile == wanted and y < screen.HEIGHT - SIZE and is_visible(x, y + 1, tile, flags) then
            return true
        end
    end
    return false
end

return sprites
