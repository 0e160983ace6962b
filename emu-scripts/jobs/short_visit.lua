-- A short visit to the title and to each game, for comparing runs.
local monkey = require("players.monkey")
local nes = require("nes")
local title = require("players.title")

local FRAMES_EACH = 150

for _, item in ipairs(nes.board == "unrom" and { "SIEGE" } or { "COMMAND FOR TWO", "SIEGE" }) do
    title.choose(item)
    monkey.play(FRAMES_EACH)
    nes.reset()
end
