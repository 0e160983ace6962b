-- Scrolls the views through every vertical offset of their rings, and holds every pixel of every
-- frame to a picture worked out here from the map, the art and the bars' tiles.
-- run: --rom views -- 2 1
-- run: --rom views --ppu new -- 2 1
-- run: --rom views --region pal -- 2 1
-- run: --rom views --region dendy -- 2 1
-- run: --rom views --ppu new --region pal -- 1 1
-- run: --rom views --ppu new --region dendy -- 2 1
-- run: -- 2 2
-- run: -- 1 2
local nes = require("nes")
local title = require("players.title")
local picture = require("models.command_picture")
local views = require("models.command_view")

-- The second argument is the camera's smallest move, in pixels.
local players, finest = tonumber(nes.arguments[1]), tonumber(nes.arguments[2])
local RING_LINES = 224 / players
local SCREEN_WIDTH = 256

-- What a frame shows was decided before its vertical blank.
local decided, shown
nes.on_execute("_frame_submit", function() decided = views.all() end)
nes.on_execute("swap_bands", function() shown = decided end)

title.choose(players == 1 and "COMMAND" or "COMMAND FOR TWO")
nes.wait_until(function() return nes.read("_palette_brightness") == 4 end, 120, "the fade to end")
nes.wait(2)

local offsets, fine_columns = { {}, {} }, {}
nes.each_frame(function()
    picture.check(shown, players)
    for view = 1, players do
        offsets[view][shown[view].y % RING_LINES] = true
        fine_columns[shown[view].x % 8] = true
    end
end)

-- However far a camera falls behind, its cursor stays in view.
if nes.has_label("_player") then
    nes.on_execute("_frame_submit", function()
        local function inside(axis, span)
            local gap = nes.read("player." .. axis) - nes.read("player.camera_" .. axis)
            nes.check.between(gap * nes.constants.PIXELS_PER_PACE, 0, span - 1,
                "the cursor's " .. axis)
        end
        inside("x", SCREEN_WIDTH)
        inside("y", 192 / players)
    end)
end

local function missing(seen, count)
    for value = 0, count - 1, finest do
        if not seen[value] then
            return value
        end
    end
end

local function hold_until(first, second, arrived, what)
    nes.hold(first, 1)
    nes.hold(second, 2)
    nes.wait_until(arrived, 300, what)
    nes.release(1)
    nes.release(2)
    nes.wait()
end

-- At full speed from corner to corner, the views going opposite ways.
local BOTTOM = 512 - 192 / players
hold_until("Down+Right", "Up+Left", function()
    return shown[1].x == SCREEN_WIDTH and shown[1].y == BOTTOM
end, "the first view to reach the bottom right")
hold_until("Up+Left", "Down+Right", function()
    return shown[1].x == 0 and shown[1].y == 0 and (players == 1 or shown[2].y == BOTTOM)
end, "the first view to reach the top left")

-- Then in taps.
for tap = 1, 400 do
    if not missing(offsets[1], RING_LINES) and not missing(offsets[players], RING_LINES)
        and not missing(fine_columns, 8) then
        break
    end
    local sideways = tap % 2 == 0
    nes.hold(sideways and "Down+Right" or "Down", 1)
    nes.hold(sideways and "Up+Left" or "Up", 2)
    nes.wait()
    nes.release(1)
    nes.release(2)
    nes.wait()
end

for view = 1, players do
    nes.check.equal(missing(offsets[view], RING_LINES), nil,
        "an offset never shown by view " .. view)
end
nes.check.equal(missing(fine_columns, 8), nil, "a fine column never shown")
