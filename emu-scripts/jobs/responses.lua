-- Prints how many frames the player waits for things.
local latency = require("lib.latency")
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local title = require("players.title")

local function report(what, frames)
    print(("%s: %d frames"):format(what, frames))
end

local function frames_of(action, ...)
    local started = nes.frame()
    action(...)
    return nes.frame() - started
end

report("power-on to title", frames_of(title.wait))
report("title to siege", frames_of(title.choose, "SIEGE"))
siege.drown()
report("siege death to next try", siege.wait_for_room())
report("siege restart", sapper.restart())
siege.win_room()
local celebration = nes.wait_until(function() return siege.room() == 2 end, 300, "the second room")
report("siege win to room change", celebration)
report("siege room change", siege.wait_for_room())

nes.reset()
title.wait()
report("title to command", frames_of(title.choose, "COMMAND"))
local function press_start_until(is_paused)
    nes.press("Start", 1)
    nes.wait_until(function() return nes.read("_palette_brightness") == 0 end, 30, "the dark")
    nes.wait_until(function()
        return nes.read("_pause_listening") == is_paused
            and nes.read("_palette_brightness") == nes.constants.PALETTE_BRIGHT
    end, 120, "the picture")
end
report("command to its pause", frames_of(press_start_until, 1))
report("pause to command", frames_of(press_start_until, 0))

report("press latency, title", latency.frames("TITLE", "Down"))
report("press latency, siege", latency.frames("SIEGE", "Right"))
report("press latency, command", latency.frames("COMMAND", "Right"))
