-- No lag frame in a room's solution, in undoing all of it, in a restart, or under random buttons.
-- run: --pack tests/rooms/turmoil.room
-- run: --pack tests/rooms/turmoil.room --rom compo
-- run: --pack tests/rooms/clutter.room
-- run: --pack tests/rooms/clutter.room --region pal
local monkey = require("players.monkey")
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")
require("watchdog.siege_bar")

local SHORT_OF_THE_GATE = 12 -- steps
local MOST_UNDOS, RANDOM_FRAMES = 30, 1500

local function restart_from_pause()
    siege.wait_for("playing")
    siege.pause()
    siege.choose("restart")
    siege.wait_for_room()
end

local function play_most_of_the_solution()
    siege.follow(#siege.solution(1) - SHORT_OF_THE_GATE)
    siege.wait_for("playing")
end

siege.wait_for_room()
play_most_of_the_solution()
local actions = nes.read("siege.actions")
for _ = 1, math.min(actions, MOST_UNDOS) do
    sapper.undo()
end
nes.check.that(actions == 0 or nes.read("siege.actions") < actions, "actions were taken back")
restart_from_pause()
play_most_of_the_solution()
sapper.restart()
monkey.play(RANDOM_FRAMES, function() return nes.read("siege.phase") == nes.constants.PHASE_WON end)
watchdog.lag.check_none()
