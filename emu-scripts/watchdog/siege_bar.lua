-- Once required, fails the run if a sprite strays into Siege's bar, or a line of it has more
-- sprites than the picture unit shows. A material may enter, under the counters, to join its own.
local cartridge = require("lib.cartridge")
local nes = require("nes")

local C = nes.constants
local OAM, SPRITE_SIZE, MOST_ON_A_LINE = cartridge.label("_oam"), 8, 8
local BAR_LINES, COUNTERS_Y, PIECE_Y, NEAR_COUNTERS_X = 32, 8, 16, 156
local SELECT_TILE, MEDAL_TILE, FIRST_LABEL_TILES = 0xF0, 0xF6, { 0x48, 0x58 } -- from the sheets

local function is_among(tile, first, count)
    return tile >= first and tile < first + count
end

local function belongs(tile, x, y)
    if is_among(tile, C.ICON_MATERIALS, C.SIEGE_MATERIALS) or tile == C.ICON_GLINT then
        return x >= NEAR_COUNTERS_X
    elseif is_among(tile, C.ICON_DIGITS, 10) then
        return y == COUNTERS_Y
    end
    return y == PIECE_Y and (is_among(tile, C.ICON_PIECES, C.SIEGE_PIECES) or tile == MEDAL_TILE
        or is_among(tile, SELECT_TILE, 3) or is_among(tile, FIRST_LABEL_TILES[1], 6)
        or is_among(tile, FIRST_LABEL_TILES[2], 6))
end

-- Only Siege ends its frames through this, and with its sprites complete.
nes.on_execute("_scene_end_frame", function()
    local sprites, shake, on_line = memory.readbyterange(OAM, 256), nes.read("_scroll_y"), {}
    if nes.read("_palette_brightness") == 0 then
        return
    end
    for entry = 1, #sprites, 4 do
        local y = sprites:byte(entry) + 1 + shake
        if y < BAR_LINES then
            local tile, _, x = sprites:byte(entry + 1, entry + 3)
            nes.check.that(belongs(tile, x, y),
                ("sprite $%02X at %d,%d belongs in the bar"):format(tile, x, y))
            for line = y, y + SPRITE_SIZE - 1 do
                on_line[line] = (on_line[line] or 0) + 1
                nes.check.between(on_line[line], 1, MOST_ON_A_LINE, "the sprites on a bar's line")
            end
        end
    end
end)
