-- The picture of the frame that has just ended.
local files = require("lib.files")
local frames = require("lib.frames")

local screen = { WIDTH = 256, HEIGHT = 240 }

local GD_HEADER_SIZE, PIXEL_SIZE = 11, 4

-- The NES colour ($00-$3F) of a pixel, then its red, green and blue.
function screen.pixel(x, y)
    local red, green, blue, colour = emu.getscreenpixel(x, y, true)
    return colour % 0x40, red, green, blue
end

-- A rectangle (the whole picture unless given) as a string, for comparing with another.
function screen.pixels(left, top, width, height)
    local picture = gui.gdscreenshot(true)
    if not left then
        return picture:sub(GD_HEADER_SIZE + 1)
    end
    local rows = {}
    for y = top, top + height - 1 do
        local start = GD_HEADER_SIZE + (y * screen.WIDTH + left) * PIXEL_SIZE
        rows[#rows + 1] = picture:sub(start + 1, start + width * PIXEL_SIZE)
    end
    return table.concat(rows)
end

-- Has the next frame saved as a PNG.
function screen.save_next(path)
    gui.savescreenshotas(files.prepare(path))
end

function screen.save(path)
    screen.save_next(path)
    frames.wait()
end

return screen
