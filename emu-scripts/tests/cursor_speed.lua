-- The option of the cursor's speed changes how far a held direction takes it, but not a tap.
local nes = require("nes")
local options = require("players.options")
local title = require("players.title")

local function travel(frames)
    local before = nes.read("player.x")
    nes.press("Right", frames)
    return nes.read("player.x") - before
end

local runs, taps = {}, {}
for _, speed in ipairs({ "slow", "normal", "fast" }) do
    nes.reset()
    options.set({ cursor = speed })
    title.choose("COMMAND")
    nes.wait(60)
    taps[speed] = travel(2)
    nes.wait(20)
    runs[speed] = travel(24)
end
nes.check.between(runs.slow / runs.normal, 0.3, 0.7, "the slow cursor's run against the normal's")
nes.check.between(runs.fast / runs.normal, 1.3, 2, "the fast cursor's run against the normal's")
nes.check.that(taps.normal > 0 and taps.slow == taps.normal and taps.fast == taps.normal,
    "a tap goes as far at every speed")
