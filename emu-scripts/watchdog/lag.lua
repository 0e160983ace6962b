-- Counts lag frames: those with the picture on whose NMI did not find the program waiting for it,
-- or at least done with the picture. The probe _frames_done must tell the same story.
local cartridge = require("lib.cartridge")
local console = require("lib.console")
local frames = require("lib.frames")
local hooks = require("lib.hooks")

local wait_start, wait_end = cartridge.label("frame_wait"), cartridge.label("frame_wait_end")
local probe = cartridge.label("_frames_done")

-- `first` says when and where the program was first caught at work.
local lag = { frames = 0, first = nil }

local expected_probe -- nil until a frame has been finished with the picture on.
local had_nmi, picture_was_on = false, false

local function count_lag(describe, place)
    lag.frames = lag.frames + 1
    lag.first = lag.first or ("frame %d, %s"):format(frames.count, describe(place))
end

-- A frame that is submitted counts once. An NMI may strike just before the label is reached.
local submitted_label = cartridge.addresses.frame_submitted
local submitted = false
if submitted_label then
    local ready = cartridge.label("frame_ready")
    hooks.on_execute(submitted_label, function() submitted = memory.readbyte(ready) ~= 0 end)
end

hooks.on_execute(cartridge.vector("nmi"), function()
    had_nmi = true
    local interrupted = memory.readword(0x100 + memory.getregister("s") + 2)
    local in_time = submitted or interrupted == submitted_label
        or (interrupted >= wait_start and interrupted < wait_end)
    submitted = false
    if not console.picture_on then
        expected_probe = nil
    elseif not in_time then
        count_lag(cartridge.describe, interrupted)
    else
        local done = memory.readbyte(probe)
        if expected_probe and done ~= expected_probe then
            hooks.fail("_frames_done is %d, but finished frames make it %d", done, expected_probe)
        end
        expected_probe = (done + 1) % 0x100
    end
end)

frames.on("after", function()
    if picture_was_on and console.picture_on and not had_nmi then
        count_lag(tostring, "with the NMI off")
    end
    had_nmi, picture_was_on = false, console.picture_on
end)

function lag.check_none()
    if lag.frames > 0 then
        error(("%d lag frames, the first in %s"):format(lag.frames, lag.first), 2)
    end
end

return lag
