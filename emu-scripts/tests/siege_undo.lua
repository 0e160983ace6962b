-- Undo by pad: exact, as deep as the board allows, and in whichever nametable is out of sight.
-- run: --pack tests/rooms/vigil.room
-- run: --pack tests/rooms/vigil.room --rom compo --region pal
-- run: --pack tests/rooms/ditch.room --pack tests/rooms/vigil.room --rom compo
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local REACH = ({ tnrom = 58, unrom = 10 })[nes.board]
local TOO_OLD = 2
local COLLAPSE_FRAMES = 150
local MEMBERS = {
    "room", "actions", "x", "y", "piece", "defender_turn", "defender_x", "defender_y",
    "defender_doing", "defender_timer", "defender_mark_x", "sweep_cell", "light",
}

local function snapshot()
    local members = {}
    for _, name in ipairs(MEMBERS) do
        members[name] = nes.bytes("siege." .. name)
    end
    return members
end

local before_action = {}
nes.on_execute("_journal_note_action", function()
    before_action[nes.read("siege.actions") + 1] = snapshot()
end)

local function check_is_before(action)
    for name, bytes in pairs(snapshot()) do
        nes.check.that(bytes == before_action[action][name],
            ("siege.%s is as it was before action %d"):format(name, action))
    end
    nes.check.equal(nes.read("siege.phase"), nes.constants.PHASE_WAITING, "the phase after undo")
end

local function die_on_the_spikes()
    sapper.run_until("Right", function()
        return nes.read("siege.phase") == nes.constants.PHASE_DEAD
    end, "the sapper's death")
    siege.wait_for_room()
end

if #nes.rooms > 1 then
    siege.win_room()
end
siege.wait_for_room()
local fresh = snapshot()

for _ = 1, REACH + TOO_OLD do
    sapper.work("Left")
end
siege.pause()
siege.choose("resume")
siege.wait_for("playing")

local brightness, watching = nes.read("_palette_brightness"), true
nes.each_frame(function()
    if watching then
        nes.check.equal(nes.read("_palette_brightness"), brightness, "the brightness during undo")
    end
end)
for action = REACH + TOO_OLD, TOO_OLD + 1, -1 do
    sapper.undo()
    check_is_before(action)
end
sapper.undo()
check_is_before(TOO_OLD + 1)
watching = false

-- A death takes back the last action, and the next, with no entry left, restarts the room.
sapper.run_to(8)
sapper.work("Right")
die_on_the_spikes()
check_is_before(TOO_OLD + 1)
nes.press("A+Right", 20)
die_on_the_spikes()
before_action[1] = fresh
check_is_before(1)

-- A collapse is put back whole.
sapper.run_to(5)
sapper.work("Left")
sapper.run_to(8)
nes.wait(COLLAPSE_FRAMES)
nes.check.that(nes.bytes("siege.room.cells"):find(string.char(nes.constants.CELL_RUBBLE), 1, true),
    "masonry has fallen")
sapper.undo()
check_is_before(1)
watchdog.lag.check_none()
