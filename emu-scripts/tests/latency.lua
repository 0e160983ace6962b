-- A press shows on screen within two frames, counting the one in which the button goes down.
-- run:
-- run: --rom compo
local latency = require("lib.latency")
local nes = require("nes")

local LIMIT = 2

local PRESSES = {
    { "SIEGE", "Right" }, { "SIEGE", "Left" }, { "SIEGE", "A" }, { "SIEGE", "B" },
    { "TITLE", "Down" }, { "TITLE", "Up" },
    { "COMMAND", "Right" }, { "COMMAND", "Up" }, { "COMMAND", "A" },
    { "COMMAND FOR TWO", "Right", 1 }, { "COMMAND FOR TWO", "Right", 2 },
}

for _, press in ipairs(PRESSES) do
    if nes.board == "tnrom" or press[1] == "SIEGE" then
        nes.check.between(latency.frames(unpack(press)), 1, LIMIT,
            "the frames that " .. table.concat(press, ", ") .. " takes to show")
    end
end
