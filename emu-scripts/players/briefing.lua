-- Works the staff engine's pages by pad.
local nes = require("nes")
local pages = require("players.command_pages")

local briefing = {}

-- From a briefing that is open or on its way, to the first frame of play.
function briefing.pass()
    pages.wait_for("briefing")
    nes.press("Start")
    pages.wait_for("match")
end

-- From play to the open briefing, by way of the pause.
function briefing.reread()
    for _, buttons in ipairs({ "Start", "Select" }) do
        nes.press(buttons)
        nes.wait_until(function() return nes.read("_pause_listening") == 0 end, 30, "a page to close")
        nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the pause")
    end
    nes.press("Up")
    nes.press("A")
    pages.wait_for("briefing")
end

-- From the last mission's results to the title.
function briefing.pass_ending()
    for _, page in ipairs({ "briefing", "homecoming" }) do
        pages.wait_for(page)
        nes.press("Start")
    end
    require("players.title").wait()
end

return briefing
