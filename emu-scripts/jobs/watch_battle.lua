-- usage: jobs/watch_battle.lua command|versus
-- Watches a stress movie of Command by its probes alone: its last 3,000 frames of play must begin
-- with 64 units, keep 48, and have 20 ticks a second and no lag. On one view the hard opponent
-- must be thinking.
local nes = require("nes")
local watchdog = require("watchdog")

local FRAMES, TICKS = 3000, 1000

local frames, thoughts = {}, 0
nes.on_execute("_opponent_think", function() thoughts = thoughts + 1 end)
nes.wait_until(function()
    frames[#frames + 1] = { units = nes.read("_live_units"), ticks = nes.read("_ticks_done"),
        thoughts = thoughts }
    return movie.framecount() >= movie.length()
end, 2 * FRAMES, "the movie to end")

local ticks, least = 0, math.huge
for frame = #frames - FRAMES + 1, #frames do
    ticks = ticks + (frames[frame].ticks - frames[frame - 1].ticks) % 256
    least = math.min(least, frames[frame].units)
end
nes.check.equal(frames[#frames - FRAMES].units, 64, "the units at first")
nes.check.between(least, 48, 63, "the fewest units")
nes.check.between(ticks, TICKS - 2, TICKS + 2, "ticks")
if nes.arguments[1] == "command" then
    nes.check.equal(nes.read("command.scenario.skill", 1), nes.constants.SKILL_HARD, "the skill")
    nes.check.between(thoughts - frames[#frames - FRAMES].thoughts, TICKS / 2 - 2, TICKS / 2 + 2,
        "the opponent's steps")
end
watchdog.lag.check_none()
