-- Scrolls over a stand-in for Frontier's land in every direction, and holds every pixel to the
-- state while the window shifts under the view.
-- run: --rom views
local nes = require("nes")
local picture = require("models.command_picture")
local title = require("players.title")
local views = require("models.command_view")

local K, check = nes.constants, nes.check
local CELL, MAP_PIXELS, SHIFTS_EACH_WAY, REDRAW_FRAMES = 16, 512, 3, 24
local BESIDE_A_BAND = { [K.CHUNK_SIZE] = true, [K.MAP_SIZE - K.CHUNK_SIZE - 1] = true }
local ORIGIN = "command.fields.room.lent.frontier.expedition.origin."

title.choose("COMMAND")
nes.press("Select")
nes.wait_until(function() return nes.read("_view_nearest") > 0 end, 600, "the land")
nes.wait_until(function() return nes.read("_palette_brightness") == 4 end, 120, "the fade to end")
nes.wait(2)

-- The stand-in takes many frames to fill its window, and only then is there a state to hold to.
local is_filling, frames_shown, decided, shown = true, 0, nil, nil
nes.on_execute("_fill_window", function() is_filling, frames_shown = true, 0 end)
nes.on_execute("_frame_submit", function() decided, is_filling = views.all(), false end)
nes.on_execute("swap_bands", function()
    shown, frames_shown = decided, frames_shown + (is_filling and 0 or 1)
end)
nes.on_execute("_view_redraw_band", picture.forget)

local shifts = {}
nes.on_execute("_view_shift", function()
    local direction = memory.getregister("a")
    shifts[direction] = (shifts[direction] or 0) + 1
    picture.forget()
end)

-- The variant at each tile of the land, which must be the same whenever the view comes back.
local variants, returns = {}, 0
local function check_variants(place)
    local left, top = math.ceil(place.x / 8), math.ceil(place.y / 8)
    for tile_y = top, top + place.height / 8 - 2 do
        for tile_x = left, left + views.WIDTH / 8 - 2 do
            local key = (tile_y + 2 * nes.read(ORIGIN .. "y")) % 64 * 256
                + (tile_x + 2 * nes.read(ORIGIN .. "x") + 64 * nes.read(ORIGIN .. "block_x")) % 256
            local tile = views.tile_at(place, tile_x, tile_y)
            if not BESIDE_A_BAND[math.floor(tile_x / 2)] then
                returns = returns + (variants[key] and 1 or 0)
                check.equal(tile, variants[key] or tile, "the variant at a place seen before")
                variants[key] = tile
            end
        end
    end
end

-- The cell beside a new band may come into view before it is drawn again. Going straight, the first
-- frame after a shift must be right all the same.
local still_shifts = 0
nes.each_frame(function()
    if frames_shown == 1 or frames_shown > 0 and frames_shown % 4 == 0 then
        local place, is_right, fault = shown[1], pcall(picture.check, shown, 1)
        check.that(is_right or frames_shown < REDRAW_FRAMES, fault or "")
        still_shifts = still_shifts + (is_right and frames_shown == 1 and next(shifts) and 1 or 0)
        if is_right and frames_shown >= REDRAW_FRAMES / 2 then
            check_variants(place)
        end
        check.between(place.x, CELL, MAP_PIXELS - CELL - views.WIDTH, "the view's left")
        check.between(place.y, CELL, MAP_PIXELS - CELL - place.height, "the view's top")
    end
end)

local function travel(buttons, direction)
    local wanted = (shifts[direction] or 0) + SHIFTS_EACH_WAY
    nes.hold(buttons)
    nes.wait_until(function() return shifts[direction] == wanted end, 4000, buttons)
end

travel("Right", K.SHIFT_RIGHT)
travel("Down", K.SHIFT_DOWN)
travel("Left", K.SHIFT_LEFT)
travel("Up", K.SHIFT_UP)
nes.wait_until(function() return frames_shown > 1 end, 300, "the last band")
check.equal(still_shifts, shifts[K.SHIFT_UP] + shifts[K.SHIFT_RIGHT] + shifts[K.SHIFT_DOWN]
    + shifts[K.SHIFT_LEFT], "the shifts seen to move nothing")
check.that(returns > 0, "the view came back")
travel("Up+Left", K.SHIFT_LEFT)
