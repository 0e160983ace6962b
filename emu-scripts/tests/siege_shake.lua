-- A blast shakes the picture, unless the options forbid it.
-- run:
-- run: --rom compo
local campaign = require("players.campaign")
local nes = require("nes")
local options = require("players.options")
local siege = require("players.siege")

local ROOM_WITH_A_KEG = 4

local function rope()
    return nes.pixels(0, 0, 16, 8)
end

local at_rest, blast_frames, moved_frames
nes.each_frame(function()
    if at_rest then
        blast_frames = blast_frames + (nes.read("_stage_shake") > 0 and 1 or 0)
        moved_frames = moved_frames + (rope() ~= at_rest and 1 or 0)
    end
end)

-- Returns the frames in which the rope over the bar is out of place.
local function blast()
    campaign.go_to_room(ROOM_WITH_A_KEG)
    siege.wait_for_room()
    nes.wait(2)
    at_rest, blast_frames, moved_frames = rope(), 0, 0
    siege.follow()
    at_rest = nil
    nes.check.that(blast_frames > 0, "the room has a blast")
    return moved_frames
end

nes.check.between(blast(), 8, blast_frames, "the frames shaken")
nes.reset()
options.set({ shake = "off" })
nes.check.equal(blast(), 0, "the frames shaken with the option off")
