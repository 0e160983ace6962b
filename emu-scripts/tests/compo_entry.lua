-- The competition's cartridge: its header and its rooms, and a collapse and a blast within three
-- minutes for one who reads the opening and takes four times as long over a room as its replay.
-- run: --rom compo
local campaign = require("players.campaign")
local cartridge = require("lib.cartridge")
local console = require("lib.console")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
require("watchdog.pointers")

local K = nes.constants
local LEAST_ROOMS = 16
local MOST_SECONDS = 180
local READING_FRAMES = 20 * 60
local NEWCOMERS_SLOWNESS = 4

local function header(index)
    return cartridge.image:byte(index + 1)
end

nes.check.equal(cartridge.image:sub(1, 4), "NES\26", "the header's mark")
nes.check.equal(header(4) * 16, 64, "KB of program")
nes.check.equal(header(5), 0, "banks of tile ROM")
nes.check.equal(header(6), 0x21, "mapper 2, vertical mirroring, no battery and no trainer")
nes.check.equal(header(7), 0x08, "NES 2.0, for a plain console")
nes.check.equal(header(8) + header(9), 0, "the high bits of the mapper and the sizes")
nes.check.equal(header(10), 0, "work RAM")
nes.check.equal(64 * 2 ^ header(11), 8192, "bytes of tile RAM")
nes.check.between(#nes.rooms, LEAST_ROOMS, 255, "rooms")

local frames_in_play, next_event, first = 0, 0, {}
nes.on_execute("_siege_lay_out", function() next_event = 0 end)
nes.on_execute("_siege_step", function()
    frames_in_play = frames_in_play + (nes.read("siege.phase") == K.PHASE_PLAYING and 1 or 0)
    while next_event ~= nes.read("siege.next_event") do
        local kind = nes.read("siege.event_kind", next_event)
        first[kind] = first[kind]
            or { frame = nes.frame(), in_play = frames_in_play, room = siege.room() }
        next_event = (next_event + 1) % K.SIEGE_EVENT_RING
    end
end)

title.accept("SIEGE")
campaign.wait_for("story")
nes.wait(READING_FRAMES)
title.wait_for_game("SIEGE")
while true do
    siege.win_room()
    if first[K.EVENT_CRASH] and first[K.EVENT_BLAST] then
        break
    end
    local room = siege.room()
    if campaign.skip_story() == "map" then
        campaign.pick(room + 1)
    end
end

for _, name in ipairs({ "CRASH", "BLAST" }) do
    local seen = first[K["EVENT_" .. name]]
    local slow = (seen.frame + seen.in_play * (NEWCOMERS_SLOWNESS - 1)) / console.frames_a_second
    print(("first %s: room %d, %.0f s by the replays, %.0f s for a newcomer"):format(
        name:lower(), seen.room, seen.frame / console.frames_a_second, slow))
    nes.check.between(slow, 0, MOST_SECONDS, "a newcomer's seconds to the first " .. name:lower())
end
