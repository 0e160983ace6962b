-- A story can be skipped in any frame of a page's turning, with no lag frame.
-- run:
local campaign = require("players.campaign")
local nes = require("nes")
local title = require("players.title")
local watchdog = require("watchdog")

-- With the longest pages, writing and wiping together overrun a frame.
local wipes, has_just_written = 0, false
nes.on_execute("_panel_centre", function() has_just_written = true end)
nes.on_execute("_frame_end", function() has_just_written = false end)
nes.on_execute("_wipe", function()
    wipes = wipes + 1
    nes.check.that(not has_just_written, "a page is not wiped in the frame of its writing")
end)

for delay = 0, 7 do
    wipes = 0
    title.accept("SIEGE")
    nes.wait_until(function() return wipes > 0 end, 600, "the first page to turn")
    nes.wait(delay)
    nes.press("Start")
    nes.wait_until(function() return not campaign.is_on("story") end, 20, "the story's end")
    nes.reset()
end
watchdog.lag.check_none()
