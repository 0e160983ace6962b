-- Works the staff engine's pages by pad.
local nes = require("nes")
local pages = require("players.command_pages")

local briefing = {}

-- The file beside the map that is being offered or played.
function briefing.path()
    return (nes.maps[nes.read("_page_map") + 1]:gsub("%.map$", ".briefing"))
end

-- Waits until the tape has stopped, and the picture shows it so. It may wait within a row.
function briefing.settle()
    repeat
        local wound = nes.read("_tape_wound", 0)
        nes.wait(3)
    until nes.read("_tape_wound", 0) == wound and wound % 8 == 0
end

-- From the open page, by A, to its last speech. Each must come wholly into the window, marked, with
-- its drum lit, in the words of the file.
function briefing.read_through(path)
    local model = require("models.briefing")
    local tape = model.tape(path)
    for number, speech in ipairs(tape.speeches) do
        if number > 1 then
            nes.press("A")
        end
        briefing.settle()
        local top = math.max(0, math.min(speech.row, tape.rows - model.WINDOW_ROWS))
        local what = ("speech %d of %s"):format(number, path)
        nes.check.that(tape.shows(top * 8), "the window shows " .. what)
        nes.check.equal(model.marked_rows(), tostring(speech.row - top), "the mark of " .. what)
        nes.check.equal(model.lit_drum(), speech.drum, "the drum lit for " .. what)
    end
end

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
        nes.wait_until(function() return nes.read("_pause_listening") == 0 end, 30, "a fade")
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
