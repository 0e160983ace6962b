-- How soon a press shows, found by comparing the picture with that of a run without the press.
local nes = require("nes")
local title = require("players.title")

local FRAMES_WATCHED = 8
local SETTLING_FRAMES = 30

local latency = {}

local function pictures(item, buttons, pad)
    nes.reset()
    if item == "TITLE" then
        title.wait()
    else
        title.choose(item)
    end
    nes.wait(SETTLING_FRAMES)
    local seen = { [0] = nes.pixels() }
    nes.hold(buttons, pad)
    for frame = 1, FRAMES_WATCHED do
        nes.wait()
        seen[frame] = nes.pixels()
    end
    nes.release(pad)
    return seen
end

local undisturbed = {}

-- The item is one of the title's, or "TITLE". Counts the frame in which the button goes down as 1.
function latency.frames(item, buttons, pad)
    undisturbed[item] = undisturbed[item] or pictures(item, "")
    local pressed = pictures(item, buttons, pad)
    nes.check.that(pressed[0] == undisturbed[item][0], "both runs look the same before the press")
    for frame = 1, FRAMES_WATCHED do
        if pressed[frame] ~= undisturbed[item][frame] then
            return frame
        end
    end
    error(("%s shows nothing in %s for %d frames"):format(buttons, item, FRAMES_WATCHED), 2)
end

return latency
