-- Siege at its busiest: the last room, reached by password and played to its fortress's fall.
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")

local stress = {}

local steps_taken = 0
nes.on_execute("_siege_step", function() steps_taken = steps_taken + 1 end)

-- On PAL every fifth frame is two steps with one pad, so some presses come a step late.
local function follow(steps)
    local first, step = steps_taken, 1
    while step <= #steps and nes.read("siege.phase") < nes.constants.PHASE_WON do
        nes.hold(steps[step])
        nes.wait()
        step = step + 1
        while step <= steps_taken - first and steps[step] == steps[step - 1] do
            step = step + 1
        end
    end
    nes.release()
end

-- Calls `begun`, if given, when the room is ready.
function stress.play(begun)
    campaign.go_to_room(#nes.rooms)
    nes.wait(tonumber(os.getenv("PH") or 0))
    if begun then
        begun()
    end
    follow(siege.solution(#nes.rooms))
    nes.wait_until(function() return nes.read("_siege_scene") == nes.constants.SCENE_FALLING end, 200,
        "the last room to be won")
    campaign.wait_for("story")
end

return stress
