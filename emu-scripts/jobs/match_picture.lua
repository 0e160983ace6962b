-- usage: jobs/match_picture.lua PIXELS.rgb
-- Holds the first fully lit frame of a packed level to the picture that `kohei level` drew of it.
local files = require("lib.files")
local nes = require("nes")

local K = nes.constants
local CELL, SPRITE, BYTES = 16, 8, 3
local picture = files.read(nes.arguments[1])

nes.wait_until(function() return nes.read("_palette_brightness") == 0 end, 20, "the reset")
nes.wait_until(function() return nes.read("_palette_brightness") == K.PALETTE_BRIGHT end, 300, "light")
nes.wait(2) -- for the palette to be sent, and then shown

-- The lines of the screen to compare, and where their first pixel is in the picture.
local top, lines, width, left, above = 0, 240, 256, 0, 0
local function is_cursor() return false end
if #nes.maps > 0 then
    top, lines = nes.read("_view_top"), nes.read("_view_height")
    width = nes.read("command.level.width") * CELL
    left, above = nes.read_word("_view_x"), nes.read_word("_view_y")
    nes.check.equal(#picture, width * nes.read("command.level.height") * CELL * BYTES, "the size")
    local cursor_x, cursor_y = nes.read("_oam", 3), nes.read("_oam", 0) + 1
    function is_cursor(x, y)
        return x >= cursor_x and x < cursor_x + SPRITE and y >= cursor_y and y < cursor_y + SPRITE
    end
else
    nes.check.equal(#picture, width * lines * BYTES, "the size")
end

local wrong, first = 0, "none"
for y = 0, lines - 1 do
    for x = 0, 255 do
        local at = ((above + y) * width + left + x) * BYTES
        local shown = string.char(select(2, nes.pixel(x, top + y)))
        if picture:sub(at + 1, at + BYTES) ~= shown and not is_cursor(x, top + y) then
            first = wrong == 0 and ("%d,%d"):format(left + x, above + y) or first
            wrong = wrong + 1
        end
    end
end
nes.check.equal(wrong, 0, "the count of pixels that differ (the first: " .. first .. ")")
