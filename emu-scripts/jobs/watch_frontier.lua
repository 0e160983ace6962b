-- Watches the movie of Frontier's stress: its last 1,200 frames of play must have a battle, a large
-- ripple and a moving window, at 20 ticks a second and with no lag.
local frontier = require("players.frontier")
local nes = require("nes")
local watchdog = require("watchdog")

local FRAMES, AFTERWARDS = 1200, 60

local frames = {}
nes.wait_until(function()
    frames[#frames + 1] = { ticks = nes.read("_ticks_done"), moves = frontier.read("window.moves"),
        cells = frontier.count("cleared"), is_at_war = frontier.is_at_war() }
    return movie.framecount() >= movie.length()
end, 20 * FRAMES, "the movie to end")

local last = #frames - AFTERWARDS
local first, ticks = last - FRAMES, 0
for frame = first + 1, last do
    ticks = ticks + (frames[frame].ticks - frames[frame - 1].ticks) % 256
    nes.check.that(frames[frame].is_at_war, "the war lasts")
end
nes.check.between(ticks, FRAMES / 3 - 8, FRAMES / 3 + 2, "ticks")
nes.check.between(frames[last].cells - frames[first].cells, 150, 200, "the cells of the ripple")
nes.check.between(frames[last].moves - frames[first].moves, 12, 40, "the window's moves")
watchdog.lag.check_none()
