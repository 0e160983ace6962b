-- usage: jobs/match_picture.lua PIXELS.rgb
-- Holds the first fully lit frame of a packed level to the picture that `kohei level` drew of it.
local files = require("lib.files")
local nes = require("nes")

local K = nes.constants
local CELL, SPRITE, BYTES = 16, 8, 3
local picture = files.read(nes.arguments[1])

local function wait_for_brightness(wanted)
    nes.wait_until(function() return nes.read("_palette_brightness") == wanted end, 300, "a fade")
end
wait_for_brightness(0)
wait_for_brightness(K.PALETTE_BRIGHT)
nes.wait()

-- The lines of the screen to compare, and where their first pixel is in the picture.
local top, lines, width, left, above = 0, 240, 256, 0, 0
local covered = {}
if #nes.maps > 0 then
    top, lines = nes.read("_view_top"), nes.read("_view_height")
    width = nes.read("command.level.width") * CELL
    left, above = nes.read_word("_view_x"), nes.read_word("_view_y")
    nes.check.equal(#picture, width * nes.read("command.level.height") * CELL * BYTES, "the size")
    -- The picture leaves out the cursor and the arrow of advice.
    local pointers = { K.TILE_POINTER, K.TILE_ARROW_UP, K.TILE_ARROW_UP + 1, K.TILE_ARROW_LEFT,
        K.TILE_ARROW_LEFT + 1 }
    for at = 0, 252, 4 do
        local x, y = nes.read("_oam", at + 3), nes.read("_oam", at) + 1
        local tile = nes.read("_oam", at + 1)
        for _, pointer in ipairs(pointers) do
            for pixel = 0, tile == pointer and SPRITE * SPRITE - 1 or -1 do
                covered[(y + math.floor(pixel / SPRITE)) * 256 + x + pixel % SPRITE] = true
            end
        end
    end
else
    nes.check.equal(#picture, width * lines * BYTES, "the size")
end

local wrong, first = 0, "none"
for y = 0, lines - 1 do
    for x = 0, 255 do
        local at = ((above + y) * width + left + x) * BYTES
        local shown = string.char(select(2, nes.pixel(x, top + y)))
        if picture:sub(at + 1, at + BYTES) ~= shown and not covered[(top + y) * 256 + x] then
            first = wrong == 0 and ("%d,%d"):format(left + x, above + y) or first
            wrong = wrong + 1
        end
    end
end
nes.check.equal(wrong, 0, "the count of pixels that differ (the first: " .. first .. ")")
