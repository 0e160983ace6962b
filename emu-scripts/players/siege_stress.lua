-- Siege at its busiest: a shipped room, reached by password and played until it is left.
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")

local ROOM = "40" -- as its file's name begins
local SINGLE_FRAMES = 4 -- between two that take two steps, on PAL and Dendy
local ENDING_FRAMES = 400 -- time for a fortress to fall

local stress = {}

local steps_taken = 0
nes.on_execute("_siege_step", function() steps_taken = steps_taken + 1 end)

-- Lets a frame pass, and returns its steps.
local function play_frame()
    local before = steps_taken
    nes.wait()
    return steps_taken - before
end

-- Time waits for the first press, so the solution can begin on the beat that it was written for.
local function wait_for_double_frame()
    if nes.region ~= "ntsc" then
        repeat until play_frame() == 2
        nes.wait(SINGLE_FRAMES)
    end
end

local function room_number()
    for number, path in ipairs(nes.rooms) do
        if path:find("/" .. ROOM .. "%-[^/]*$") then
            return number
        end
    end
    error("stress-siege's room is not on the cartridge")
end

-- Calls `begun`, if given, when the room is ready.
function stress.play(begun)
    campaign.go_to_room(room_number())
    wait_for_double_frame()
    if begun then
        begun()
    end
    local steps, step = siege.read_steps(nes.root .. "/tests/replays/stress-siege.pad"), 1
    while steps[step] do
        nes.hold(steps[step])
        step = step + play_frame()
    end
    nes.release()
    nes.check.equal(nes.read("siege.phase"), nes.constants.PHASE_WON, "the phase at the end")
    nes.wait(ENDING_FRAMES)
end

return stress
