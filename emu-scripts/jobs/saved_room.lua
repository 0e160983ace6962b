-- usage: jobs/saved_room.lua build | play SLOT | damaged
-- Builds tests/rooms/workshop.room in the Workshop, or finds it in the battery. Each job wins it.
local files = require("lib.files")
local nes = require("nes")
local siege = require("players.siege")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.text")

local K, check = nes.constants, nes.check
local STEM = nes.root .. "/tests/rooms/workshop"
local VERDICT_FRAMES = 60
local jobs = {}

local rows = {}
for row in files.read(STEM .. ".room"):gmatch("\n(" .. ("[^ \n]"):rep(16) .. ")") do
    rows[#rows + 1] = row
end

local function check_room(when)
    check.equal(table.concat(workshop.rows(), "\n"), table.concat(rows, "\n"), "the room " .. when)
end

local function campaigns()
    return memory.readbyterange(0x6000 + K.RECORD_SIEGE, K.RECORD_MISSIONS_STAGE - K.RECORD_SIEGE)
        .. nes.bytes("missions")
end

local function win()
    local before = campaigns()
    nes.press("Start")
    siege.wait_for_room()
    check_room("in play")
    for _, buttons in ipairs(siege.read_steps(STEM .. ".pad")) do
        nes.hold(buttons)
        nes.wait()
    end
    nes.release()
    check.equal(nes.read("_outcome"), K.OUTCOME_WON, "the outcome")
    nes.wait(VERDICT_FRAMES)
    check.that(campaigns() == before, "the campaigns are as they were")
end

-- The power goes while the editor is still open.
function jobs.build()
    workshop.edit(2)
    workshop.draw(rows)
    workshop.put("S", 13, 4)
    workshop.adjust("goal", 1)
    workshop.adjust("theme", 1)
    workshop.adjust("sky", 1)
    workshop.adjust("wood", 2)
    win()
    workshop.wait_for("room_editor")
    workshop.expect("Solved! Actions: 2")
    check_room("after its test")
end

function jobs.play(slot)
    workshop.point_at(tonumber(slot))
    workshop.expect("Goal: steal Theme: cliff Sky: rain", "Start:Play")
    win()
    workshop.wait_for("list")
end

function jobs.damaged()
    workshop.point_at(2)
    workshop.expect("This save is damaged")
    for _, button in ipairs({ "A", "Start", "Select" }) do
        workshop.refuse_to_erase(button, "Erase this damaged save for good?")
    end
    for _, button in ipairs({ "A", "Right", "A" }) do
        nes.press(button)
    end
    workshop.wait_for("room_editor")
    workshop.leave()
    workshop.expect("Start:Play")
    jobs.play(1)
end

workshop.open()
jobs[nes.arguments[1]](nes.arguments[2])
watchdog.lag.check_none()
