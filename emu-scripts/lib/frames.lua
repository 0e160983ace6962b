-- Time: runs the emulator a frame at a time, and tells listeners of each frame and of the end.
local hooks = require("lib.hooks")

local frames = { count = 0 }

local listeners = { before = {}, after = {}, finish = {} }

local function tell(moment)
    for _, listener in ipairs(listeners[moment]) do
        listener()
    end
end

-- The moment is "before" or "after" each frame, or "finish" when the script has ended well.
function frames.on(moment, listener)
    table.insert(listeners[moment], listener)
end

function frames.wait(count)
    for _ = 1, count or 1 do
        tell("before")
        coroutine.yield()
        frames.count = frames.count + 1
        hooks.raise_held_error()
        tell("after")
    end
end

-- Waits until condition() holds and returns the frames that took; fails after `limit` frames.
function frames.wait_until(condition, limit, what)
    assert(limit and what, "wait_until needs a frame limit and a few words on what is awaited")
    for waited = 0, limit do
        if condition() then
            return waited
        end
        frames.wait()
    end
    error(("waited %d frames in vain for %s"):format(limit, what), 2)
end

function frames.finish()
    tell("finish")
end

return frames
