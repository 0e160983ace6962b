-- Holds random buttons for random times on both pads. emu-scripts/run's --seed decides them.
local nes = require("nes")
local title = require("players.title")

local monkey = {}

-- How often each button is down. Start is rare, or the game would be mostly paused.
local CHANCES = {
    { "A", 0.3 }, { "B", 0.3 }, { "Select", 0.06 }, { "Start", 0.01 },
    { "Up", 0.2 }, { "Down", 0.2 }, { "Left", 0.25 }, { "Right", 0.45 },
}
local CHANGE_CHANCE = 0.12 -- a frame

local function random_buttons()
    local down = {}
    for _, button in ipairs(CHANCES) do
        down[#down + 1] = math.random() < button[2] and button[1] or nil
    end
    return table.concat(down, "+")
end

-- Plays for this many frames, or until stop() holds. Returns the frames played.
function monkey.play(frames, stop)
    local played = 0
    while played < frames and not (stop and stop()) do
        for pad = 1, 2 do
            if math.random() < CHANGE_CHANCE then
                nes.hold(random_buttons(), pad)
            end
        end
        nes.wait()
        played = played + 1
    end
    nes.release(1)
    nes.release(2)
    return played
end

-- Plays one of the title's games, going back into it whenever the buttons happen to quit.
function monkey.play_game(item, frames, choices)
    frames = frames - monkey.play(frames, title.is_showing)
    while frames > 0 do
        title.choose(item, choices)
        frames = frames - monkey.play(frames, title.is_showing)
    end
end

return monkey
