-- Plays Siege by pad, from the solutions in tests/replays/siege.
local campaign = require("players.campaign")
local files = require("lib.files")
local nes = require("nes")

-- The pause menu, from the top.
local PAUSE_ITEMS = { resume = 0, undo = 1, restart = 2, controls = 3, quit = 4 }
local BUTTONS = {
    A = "A", B = "B", s = "Select", S = "Start",
    U = "Up", D = "Down", L = "Left", R = "Right", ["-"] = "",
}

local siege = {}

-- The buttons of each step of a .pad file.
function siege.read_steps(path)
    local steps = {}
    for count, letters in files.read(path):gsub(";[^\n]*", ""):gmatch("(%d+) +(%S+)") do
        local buttons = letters:gsub(".", function(letter) return BUTTONS[letter] .. " " end)
        for _ = 1, tonumber(count) do
            steps[#steps + 1] = buttons
        end
    end
    return steps
end

-- A shipped room's solution is in tests/replays/siege, and any other's beside it.
function siege.solution(room)
    local stem = nes.rooms[room]:gsub("%.room$", "")
    return siege.read_steps(stem:gsub("/levels/siege/", "/tests/replays/siege/") .. ".pad")
end

function siege.room()
    return nes.read("_siege_room_number") + 1
end

function siege.count_cells(kind)
    local count = 0
    for _, contents in ipairs({ nes.bytes("siege.room.cells"):byte(1, -1) }) do
        count = count + (bit.band(contents, nes.constants.SIEGE_KIND_MASK) == kind and 1 or 0)
    end
    return count
end

local function is_in(scene)
    return nes.read("_siege_scene") == nes.constants["SCENE_" .. scene:upper()]
end

-- The scene is "playing", "paused" or "falling".
function siege.wait_for(scene)
    return nes.wait_until(function() return is_in(scene) end, 300, "Siege's scene to be " .. scene)
end

-- Waits for a room that is ready for its first press, and returns the frames that took.
function siege.wait_for_room()
    return nes.wait_until(function()
        return is_in("playing") and nes.read("siege.phase") == nes.constants.PHASE_WAITING
    end, 600, "a fresh room")
end

local steps_taken = 0
nes.on_execute("_siege_step", function() steps_taken = steps_taken + 1 end)

-- Plays the first `count` steps of this room's solution, or all. Only NTSC has a frame for each.
function siege.follow(count)
    local steps = siege.solution(siege.room())
    for step = 1, count or #steps do
        local before = steps_taken
        nes.hold(steps[step])
        nes.wait_until(function() return steps_taken > before end, 10, "a step")
    end
    nes.release()
end

function siege.win_room()
    siege.wait_for_room()
    siege.follow()
    nes.check.equal(nes.read("siege.phase"), nes.constants.PHASE_WON,
        "the phase after the solution of room " .. siege.room())
end

-- From the first room to the ending's tally, or only until `count` rooms are won.
function siege.win(count)
    for room = 1, #nes.rooms do
        siege.win_room()
        nes.check.equal(siege.room(), room, "the room")
        if room == count then
            return
        elseif campaign.skip_story() == "map" then
            campaign.pick(room + 1)
        end
    end
    campaign.wait_for("tally")
end

-- Takes the first room's first jump but no other, and so walks into the river.
function siege.drown()
    siege.wait_for_room()
    local steps, landing = siege.solution(1), 2
    while steps[landing]:find("A") or not steps[landing - 1]:find("A") do
        landing = landing + 1
    end
    siege.follow(landing)
    nes.hold("Right")
    nes.wait_until(function() return nes.read("siege.phase") == nes.constants.PHASE_DEAD end, 300,
        "the sapper's death")
    nes.release()
end

function siege.pause()
    nes.press("Start")
    siege.wait_for("paused")
end

-- In the pause menu: "resume", "undo", "restart", "controls" or "quit".
function siege.choose(item)
    for _ = 1, PAUSE_ITEMS[item] do
        nes.press("Down")
    end
    nes.press("A")
end

return siege
