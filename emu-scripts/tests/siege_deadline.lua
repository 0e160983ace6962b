-- Siege's bar lets go of a frame soon after the deadline, even when it must measure a wide line.
-- run: --font wide
local campaign = require("players.campaign")
local monkey = require("players.monkey")
local nes = require("nes")

local BUSY_ROOM, FRAMES = 40, 6000
local DEADLINE_CYCLES = 49 * 432 -- the sample's bytes on NTSC
local MOST_CYCLES_LATE = 4000

local deadline, latest = 0, 0
nes.on_execute("_deadline_start", function()
    deadline = debugger.getcyclescount() + DEADLINE_CYCLES
end)
nes.on_call("_bar_send_words", debugger.getcyclescount, function(began)
    if began < deadline and nes.read("_palette_brightness") ~= 0 then
        latest = math.max(latest, debugger.getcyclescount() - deadline)
    end
end)

campaign.go_to_room(BUSY_ROOM)
monkey.play(FRAMES)
nes.check.between(latest, 1, MOST_CYCLES_LATE, "the cycles that the bar runs past the deadline")
