-- usage: jobs/song_costs.lua
-- Plays every song past its loop, under an effect that keeps restarting, and prints the driver's
-- cycles. No screen plays them all, so it leaves the driver the requests that sound.h would.
local nes = require("nes")
local score = require("lib.score")

local FRAMES_EACH = 130 * 60
local EFFECT_EVERY = 7
local PULSE_2 = 1 -- the effect's channel

require("players.options").open() -- a page that waits for ever
local meter = nes.profile("sound_update")
for song, name in ipairs(score.songs) do
    memory.writebyte(nes.address("song_request"), song)
    meter.calls, meter.total, meter.worst = 0, 0, 0
    for _ = 1, FRAMES_EACH / EFFECT_EVERY do
        memory.writebyte(nes.address("effect_request") + PULSE_2, score.effects.medal)
        nes.wait(EFFECT_EVERY)
    end
    print(("song %s %s, with an effect: mean %.0f, worst %d cycles"):format(name,
        nes.region, meter.mean, meter.worst))
end
